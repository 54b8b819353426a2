import gzip
from pathlib import Path

import numpy as np


def read_labelled(folder, name):
    plain = Path(folder, f"{name}.tsv")
    text = plain.read_text() if plain.exists() else gzip.decompress(Path(f"{plain}.gz").read_bytes()).decode()
    return np.array([line.split("\t") for line in text.splitlines()])
