"""Times epochs of ComplEx-N3 in plain PyTorch, with a softmax over all entities. Prints JSON.

Every batch costs the same, so a run that passes its time limit stops and scales up what it has measured.
"""

import json
import sys
import time

import numpy as np
import torch

from triples import read_labelled

folder, floats, epochs, allowed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])
labelled = read_labelled(folder, "train")
entity_names, ends = np.unique(labelled[:, [0, 2]], return_inverse=True)
predicate_names, predicates = np.unique(labelled[:, 1], return_inverse=True)
subjects, objects = torch.from_numpy(ends.reshape(-1, 2)).T
predicates = torch.from_numpy(predicates)
examples = torch.cat(
    [torch.stack([subjects, predicates, objects], 1), torch.stack([objects, predicates + len(predicate_names), subjects], 1)]
)

entities = (1e-3 * torch.randn(len(entity_names), floats)).requires_grad_()
slots = (1e-3 * torch.randn(2 * len(predicate_names), floats)).requires_grad_()
optimiser = torch.optim.Adagrad([entities, slots], lr=0.1)
batches = [batch for _ in range(epochs) for batch in examples[torch.randperm(len(examples))].split(1000)]

start = time.perf_counter()
for done, batch in enumerate(batches, 1):
    used = [table[rows].chunk(2, 1) for table, rows in zip((entities, slots, entities), batch.T)]
    (a, b), (c, d), _ = used
    logits = torch.cat([a * c - b * d, a * d + b * c], 1) @ entities.T
    penalty = sum(((real**2 + imaginary**2) ** 1.5).sum() for real, imaginary in used) / len(batch)
    optimiser.zero_grad()
    (torch.nn.functional.cross_entropy(logits, batch[:, 2]) + 0.05 * penalty).backward()
    optimiser.step()
    if time.perf_counter() - start > allowed:
        break
print(json.dumps({"seconds": (time.perf_counter() - start) * len(batches) / done, "share": done / len(batches)}))
