"""Trains PyKEEN's ComplEx until it reaches a validation MRR or runs out of time. Prints JSON.

The settings are those of Lacroix et al. (2018): reciprocal predicates, a softmax over all entities, small starting
values and Adagrad. Their N3 penalty is left out, because PyKEEN would apply it to every entity in every batch. Its
1-N loop scores all answers of a question at once, which is its quickest way through an epoch.
Evaluation is not timed, and ranks every eighth validation fact.
"""

import json
import sys
import time

import torch
from pykeen.evaluation import RankBasedEvaluator
from pykeen.models import ComplEx
from pykeen.training import LCWATrainingLoop, TrainingCallback
from pykeen.triples import TriplesFactory

from triples import read_labelled

folder, target, allowed = sys.argv[1], float(sys.argv[2]), float(sys.argv[3])
train = TriplesFactory.from_labeled_triples(read_labelled(folder, "train"), create_inverse_triples=True)
ids = {"entity_to_id": train.entity_to_id, "relation_to_id": train.relation_to_id}
valid, test = (TriplesFactory.from_labeled_triples(read_labelled(folder, name), **ids) for name in ("valid", "test"))

small = {"std": 1e-3}
model = ComplEx(
    triples_factory=train,
    embedding_dim=64,
    loss="crossentropy",
    entity_initializer=lambda x: torch.nn.init.normal_(x, **small),
    relation_initializer=lambda x: torch.nn.init.normal_(x, **small),
    regularizer=None,
    random_seed=1,
)


class Referee(TrainingCallback):
    def __init__(self):
        super().__init__()
        self.seconds, self.epochs, self.best, self.since = 0.0, 0, 0.0, time.perf_counter()

    def judge(self):
        self.seconds += time.perf_counter() - self.since
        known = [factory.mapped_triples for factory in (train, valid, test)]
        result = RankBasedEvaluator().evaluate(
            model, valid.mapped_triples[::8], additional_filter_triples=known, batch_size=256, use_tqdm=False
        )
        self.best = max(self.best, result.get_metric("mrr"))
        if self.best >= target or self.seconds >= allowed:
            print(json.dumps({"seconds": self.seconds, "epochs": self.epochs, "mrr": self.best}))
            sys.exit()
        self.since = time.perf_counter()

    def post_batch(self, *args, **kwargs):
        if self.seconds + time.perf_counter() - self.since >= allowed:
            self.judge()

    def post_epoch(self, *args, **kwargs):
        self.epochs += 1
        self.judge()


loop = LCWATrainingLoop(model=model, triples_factory=train, optimizer=torch.optim.Adagrad(model.parameters(), lr=0.1))
loop.train(train, num_epochs=1000, batch_size=512, callbacks=Referee(), use_tqdm=False, pin_memory=False)
