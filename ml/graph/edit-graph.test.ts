import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomTriples } from '../testing/random-graph.js';
import { GraphEditor } from './edit-graph.js';
import { buildGraph, type Graph } from './graph.js';
import { triplesOf } from './triples.js';

const rowsOf = (graph: Graph) =>
  Array.from({ length: graph.entityCount }, (_, entity) =>
    [graph.slots, graph.neighbours, graph.groupSizes, graph.backSizes].map((values) => [
      ...values.subarray(graph.starts[entity], graph.ends[entity]),
    ]),
  );

test('An edited graph is the graph that its facts would build', () => {
  const edit = fc.tuple(fc.boolean(), fc.nat(7), fc.nat(1), fc.nat(7));
  const property = fc.property(fc.nat(), fc.array(edit, { maxLength: 80, size: 'max' }), (seed, edits) => {
    const first = randomTriples(seed, 20, 6, 2);
    const facts = new Map(first.map((triple) => [triple.join(), triple]));
    const editor = new GraphEditor(buildGraph(triplesOf(first), 6, 2, seed % 30));
    expect([editor.addEntity(), editor.addEntity()]).toEqual([6, 7]);
    for (const [isAdded, ...triple] of edits) {
      const changed = editor[isAdded ? 'add' : 'remove'](triple[0], 2 * triple[1], triple[2]);
      expect(changed).toBe(isAdded !== facts.has(triple.join()));
      if (isAdded) facts.set(triple.join(), triple);
      else facts.delete(triple.join());
    }
    expect(rowsOf(editor.graph)).toEqual(rowsOf(buildGraph(triplesOf(facts.values()), 8, 2)));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
