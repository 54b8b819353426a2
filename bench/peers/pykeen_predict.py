"""Times PyKEEN's `predict_target` for a top 10, in-process. Prints JSON.

The time does not depend on the weights, so the model is not trained. It gets ids rather than labels, and filters
nothing out, which is its quickest form. It runs on one thread and on all, and the quicker counts.
"""

import json
import statistics
import sys
import time

import torch
from pykeen.models import ComplEx
from pykeen.predict import predict_target
from pykeen.triples import TriplesFactory

from triples import read_labelled

folder, floats, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
train = TriplesFactory.from_labeled_triples(read_labelled(folder, "train"))
model = ComplEx(triples_factory=train, embedding_dim=floats // 2, regularizer=None, random_seed=1).eval()

triples = train.mapped_triples[:: len(train.mapped_triples) // (2 * count)].tolist()


def measure(threads):
    """The first half of the questions is a warm-up."""
    torch.set_num_threads(threads)
    milliseconds = []
    for i, (head, relation, tail) in enumerate(triples):
        known = {"head": head} if i % 2 else {"tail": tail}
        start = time.perf_counter()
        predict_target(model, relation=relation, **known).df.head(10)
        milliseconds.append(1000 * (time.perf_counter() - start))
    measured = milliseconds[count:]
    return {"median": statistics.median(measured), "p95": statistics.quantiles(measured, n=20)[-1], "threads": threads}


print(json.dumps(min(map(measure, {1, torch.get_num_threads()}), key=lambda timing: timing["median"])))
