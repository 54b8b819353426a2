import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { answersOf, buildGraph, type Graph } from '../graph/graph.js';
import { triplesOf } from '../graph/triples.js';
import { randomTriples } from '../testing/random-graph.js';
import { type Body, bodiesOf, buildTrie, reversed } from './path-trie.js';
import { PathWalker } from './path-walker.js';

const someBodies = fc.uniqueArray(fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }), {
  minLength: 1,
  maxLength: 8,
  selector: String,
});

/** [rule] → paths, outward and homeward chance. */
function matches(graph: Graph, bodies: Body[], start: number, end: number, onlyEnd?: number) {
  const walker = new PathWalker(graph);
  const found = bodies.map(() => [0, 0, 0]);
  walker.walk(buildTrie(bodies), start, onlyEnd);
  walker.forEachMatch(
    end,
    (rule, ...measures) => (found[rule] = measures.map((measure) => Number(measure.toPrecision(9)))),
  );
  return found;
}

function countPaths(graph: Graph, trail: number[], [slot, ...rest]: Body, end: number): number {
  if (slot === undefined) return Number(trail.at(-1) === end);
  const next = [...answersOf(graph, trail.at(-1)!, slot)].filter((entity) => !trail.includes(entity));
  return next.reduce((sum, entity) => sum + countPaths(graph, [...trail, entity], rest, end), 0);
}

test('A walk finds every path that repeats no entity, and a trie gives its bodies back', () => {
  const property = fc.property(fc.nat(), someBodies, fc.nat(4), fc.nat(4), (seed, bodies, start, end) => {
    const graph = buildGraph(triplesOf(randomTriples(seed, 50, 10, 2)), 10, 2);
    expect(bodiesOf(buildTrie(bodies))).toEqual(bodies);
    expect(matches(graph, bodies, start, end).map(([paths]) => paths)).toEqual(
      bodies.map((body) => countPaths(graph, [start], body, end)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('Where hubs cut paths off, the same ones count from either end, and when the end is named', () => {
  const graph = buildGraph(triplesOf(randomTriples(1, 4000, 150, 2)), 150, 2);
  const all = (body: Body) => countPaths(graph, [0], body, 1);
  expect(matches(graph, [[0, 0, 0, 0]], 0, 1)[0][0]).toBeLessThan(all([0, 0, 0, 0]));
  const property = fc.property(someBodies, fc.nat(40), fc.nat(40), (bodies, start, end) => {
    const forward = matches(graph, bodies, start, end);
    const backward = matches(graph, bodies.map(reversed), end, start);
    expect(backward.map(([paths, outward, homeward]) => [paths, homeward, outward])).toEqual(forward);
    expect(matches(graph, bodies, start, end, end)).toEqual(forward);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('A walk does not go through a very large hub', () => {
  const star = Array.from({ length: 20_000 }, (_, leaf) => [leaf + 1, 0, 0]);
  const walker = new PathWalker(buildGraph(triplesOf(star), 20_001, 1));
  walker.walk(buildTrie([[0, 1]]), 1);
  expect(walker.ends).toEqual([]);
});
