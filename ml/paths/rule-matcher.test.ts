import { expect, test } from '@jest/globals';
import { buildGraph, hasEdge } from '../graph/graph.js';
import { triplesOf } from '../graph/triples.js';
import { randomTriples } from '../testing/random-graph.js';
import type { ConstantRules } from './constant-rules.js';
import { RuleMatcher } from './rule-matcher.js';

const ENTITIES = 40;
const [graph, other] = [1, 2].map((seed) =>
  buildGraph(triplesOf(randomTriples(seed, 900, ENTITIES, 2)), ENTITIES, 2),
);
// The rows of another graph stand in for the heads' conditions.
const firstRules = Int32Array.of(...other.starts, other.neighbours.length);
const rules = { slots: other.slots, neighbours: other.neighbours, firstRules } as ConstantRules;

test.each(['nothing', 'the entity', 'the head'])(
  'A matcher that holds %s finds just the rules that are met',
  (held) => {
    const matcher = new RuleMatcher(graph);
    let total = 0;
    for (let entity = 0; entity < ENTITIES; entity += 3) {
      for (let head = 0; head < ENTITIES; head += 3) {
        if (held === 'the entity') matcher.holdEntity(entity);
        if (held === 'the head') matcher.holdHead(rules, head);
        const count = matcher.match(entity, rules, head);
        const met: number[] = [];
        for (let rule = firstRules[head]; rule < firstRules[head + 1]; rule++)
          if (hasEdge(graph, entity, rules.slots[rule], rules.neighbours[rule])) met.push(rule);
        expect([...matcher.met.subarray(0, count)]).toEqual(met);
        total += count;
      }
    }
    expect(total).toBeGreaterThan(1000);
  },
);
