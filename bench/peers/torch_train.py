"""Trains ComplEx-N3 in a lean PyTorch loop, and prints its seconds and its validation MRR as JSON.

It has reciprocal predicates, a softmax over negatives that the batch shares (half drawn uniformly and half by degree,
with the log-probability correction), sparse Adagrad with one accumulator a row, and a rate that falls to nothing.
Where they help, it also has the two things that our trainer gains most from on sparse graphs: the entity asked about
as a rival in every softmax (`self_rival`), and accumulators that keep only a share from epoch to epoch (`memory`).
The gradients are written out, which is faster than autograd. Reading the files and ranking are not timed.
"""

import json
import sys
import time

import numpy as np
import torch

from triples import read_labelled

torch.set_flush_denormal(True)
torch.set_grad_enabled(False)


def read_questions(folder):
    """Each split as rows of (entity, slot, answer): every fact from both of its ends."""
    splits = [read_labelled(folder, name) for name in ("train", "valid", "test")]
    labelled = np.concatenate(splits)
    entity_names, ends = np.unique(labelled[:, [0, 2]], return_inverse=True)
    predicate_names, predicates = np.unique(labelled[:, 1], return_inverse=True)
    subjects, objects = ends.reshape(-1, 2).T
    both = np.stack([subjects, 2 * predicates, objects, objects, 2 * predicates + 1, subjects], 1)
    questions = [part.reshape(-1, 3) for part in torch.from_numpy(both).split([len(split) for split in splits])]
    return questions, len(entity_names), 2 * len(predicate_names)


def as_complex(vectors):
    return torch.view_as_complex(vectors.view(len(vectors), -1, 2))


def as_real(vectors):
    return torch.view_as_real(vectors).flatten(1)


class Table:
    def __init__(self, rows, floats):
        self.values = 1e-3 * torch.randn(rows, floats)
        self.accumulators = torch.full((rows,), 1e-20)

    def descend(self, rows, gradients, rate):
        totals = self.accumulators[rows] + torch.linalg.vector_norm(gradients, dim=1).square_() / gradients.shape[1]
        self.accumulators[rows] = totals
        self.values.index_add_(0, rows, gradients.mul_(totals.rsqrt_().mul_(-rate)[:, None]))

    def penalized(self, used, counts, weight):
        """The gradient of N3 on the rows, each counted as often as the batch uses it."""
        vectors = self.values.index_select(0, used)
        squares = vectors.square()
        moduli = (squares[:, ::2] + squares[:, 1::2]).sqrt_().mul_((3 * weight * counts)[:, None])
        return vectors.mul_(as_real(torch.complex(moduli, moduli)))


def train(examples, entity_count, slot_count, floats, batch_size, negative_count, rate, penalty, epochs, self_rival=False, memory=1):
    entities, slots = Table(entity_count, floats), Table(slot_count, floats)
    chances = (1 / entity_count + torch.bincount(examples[:, 2], minlength=entity_count) / len(examples)) / 2
    all_offsets = -torch.log(negative_count * chances)
    order = torch.cat([torch.randperm(len(examples)) for _ in range(int(np.ceil(epochs)))])
    batches = order[: int(epochs * len(examples))].split(batch_size)
    half = (len(batches), negative_count // 2)
    draws = torch.cat([torch.randint(entity_count, half), examples[torch.randint(len(examples), half), 2]], 1)

    for step, (batch, drawn) in enumerate(zip(batches, draws)):
        asked, slot, answer = examples[batch].T.contiguous()
        size = len(batch)
        negatives, repeats = drawn.unique(return_counts=True)
        ids = torch.cat([asked, answer, negatives])
        asked_vectors, answer_vectors, negative_vectors = entities.values.index_select(0, ids).tensor_split([size, 2 * size])
        slot_vectors = as_complex(slots.values.index_select(0, slot))
        queries = as_real(as_complex(asked_vectors) * slot_vectors)

        # The entity asked about and the answer take two last columns, whose vectors are zero.
        negative_vectors = torch.cat([negative_vectors, torch.zeros(2, floats)])
        offsets = torch.cat([all_offsets[negatives] + repeats.log(), torch.tensor([-1e4, 0])])
        logits = torch.addmm(offsets, queries, negative_vectors.T)
        columns = torch.searchsorted(negatives, answer).clamp_(max=len(negatives) - 1)
        logits.scatter_(1, torch.where(negatives[columns] == answer, columns, len(negatives))[:, None], -1e4)
        if self_rival:
            logits[:, -2] = (queries * asked_vectors).sum(1).masked_fill_(asked == answer, -1e4)
        logits[:, -1] = (queries * answer_vectors).sum(1)
        slopes = logits.softmax(1)
        answer_slopes = slopes[:, -1:] - 1

        query_gradients = (slopes @ negative_vectors).addcmul_(answer_slopes, answer_vectors)
        if self_rival:
            query_gradients.addcmul_(slopes[:, -2:-1], asked_vectors)
        query_gradients = as_complex(query_gradients)
        asked_gradients = as_real(query_gradients * slot_vectors.conj())
        if self_rival:
            asked_gradients.addcmul_(slopes[:, -2:-1], queries)
        used, places = ids.unique(return_inverse=True)
        gradients = entities.penalized(used, torch.bincount(places[: 2 * size], minlength=len(used)), penalty)
        gradients.index_add_(0, places[:size], asked_gradients)
        gradients.index_add_(0, places[size : 2 * size], answer_slopes * queries)
        gradients.index_add_(0, places[2 * size :], (slopes.T @ queries)[:-2])
        used_slots, places, counts = slot.unique(return_inverse=True, return_counts=True)
        slot_gradients = slots.penalized(used_slots, counts, penalty)
        slot_gradients.index_add_(0, places, as_real(query_gradients * as_complex(asked_vectors).conj()))

        pace = min(1, 2 * (1 - step / len(batches)))
        entities.descend(used, gradients, rate * pace)
        slots.descend(used_slots, slot_gradients, rate * pace)
        if (step + 1) % (len(examples) // batch_size) == 0:
            for table in entities, slots:
                table.accumulators.mul_(memory).clamp_(min=1e-20)
    return entities.values, slots.values


def filtered_mrr(entities, slots, questions, known):
    """Among all entities but the other true answers. Ties share the mean of their ranks."""
    answers = {}
    for asked, slot, answer in known.tolist():
        answers.setdefault((asked, slot), []).append(answer)
    total = 0
    for batch in questions.split(256):
        logits = as_real(as_complex(entities[batch[:, 0]]) * as_complex(slots[batch[:, 1]])) @ entities.T
        for row, (asked, slot, answer) in zip(logits.numpy(), batch.tolist()):
            own = row[answer]
            row[answers[asked, slot]] = -np.inf
            total += 1 / (1 + np.count_nonzero(row > own) + np.count_nonzero(row == own) / 2)
    return total / len(questions)


if __name__ == "__main__":
    splits, entity_count, slot_count = read_questions(sys.argv[1])
    torch.manual_seed(1)
    start = time.perf_counter()
    factors = train(splits[0], entity_count, slot_count, **json.loads(sys.argv[2]))
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "mrr": filtered_mrr(*factors, splits[1], torch.cat(splits))}))
