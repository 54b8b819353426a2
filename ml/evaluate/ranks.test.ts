import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answerCount, buildGraph, hasEdge } from '../graph/graph.js';
import { triplesOf } from '../graph/triples.js';
import { randomTriples } from '../testing/random-graph.js';
import { popularityRanker } from './popularity.js';
import { ranksIn } from './rank-answers.js';
import { qualityOf } from './ranks.js';
import { calibrationError, reliabilityOf } from './reliability.js';

test('A rank leaves out other true answers, shares ties, and is infinite off the list', () => {
  const list = [5, 4, 3, 3, 3, 1].map((logit, answer) => ({ answer, logit }));
  const rankOf = ranksIn(list, (answer) => [0, 2, 9].includes(answer));
  expect([0, 2, 9].map(rankOf)).toEqual([1, 3, Infinity]);
  expect(qualityOf([1, 4, 20, Infinity])).toEqual({
    count: 2,
    mrr: 1.3 / 4,
    hits1: 0.25,
    hits3: 0.25,
    hits10: 0.5,
  });
});

test('The popularity baseline ranks as a sort of all entities by their counts would', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const triples = randomTriples(seed, 60, 15, 2);
    const [graph, known] = [triples.slice(1), triples].map((some) => buildGraph(triplesOf(some), 15, 2));
    const [subject, link, object] = triples[0];
    const list = Array.from({ length: 15 }, (_, answer) => ({
      answer,
      logit: answerCount(graph, answer, 2 * link + 1),
    }));
    const rankOf = ranksIn(list, (answer) => hasEdge(known, subject, 2 * link, answer));
    expect(popularityRanker(graph, known)(subject, 2 * link, object)).toBe(rankOf(object));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('Calibration error weighs each bin by what it stands for', () => {
  const bins = reliabilityOf([
    { chance: 0.05, isTrue: false, weight: 6 },
    { chance: 0.9, isTrue: true, weight: 1 },
    { chance: 1, isTrue: false, weight: 1 },
  ]);
  expect(bins.map(({ count, observed }) => [count, observed])).toEqual([
    [6, 0],
    [2, 0.5],
  ]);
  expect(calibrationError(bins)).toBeCloseTo((6 * 0.05 + 2 * 0.45) / 8);
});
