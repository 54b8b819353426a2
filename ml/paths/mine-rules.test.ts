import { beforeAll, expect, test } from '@jest/globals';
import { graphOf } from '../graph/dataset.js';
import { startTeam } from '../start-team.js';
import { datasetOf } from '../testing/random-graph.js';
import { forEachMetRule, headOf } from './constant-rules.js';
import { mineRules, type SlotRules } from './mine-rules.js';
import { bodiesOf } from './path-trie.js';
import { pathLogit } from './weigh-paths.js';

const [NEXT, FOUR_ON, SYMPTOM, DISEASE] = [0, 1, 2, 3];
const [FEVER, RASH, FLU, MEASLES] = [400, 401, 402, 403];
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);

// A chain, with a shortcut four steps long from every third entity. Of 40 patients with fever 30 have flu, and the
// rest measles, as do 20 with a rash. Patient 399 has fever and no diagnosis.
const dataset = datasetOf(
  [
    ...range(0, 299).map((entity) => [entity, NEXT, entity + 1]),
    ...range(0, 98).map((i) => [3 * i, FOUR_ON, 3 * i + 4]),
    ...range(300, 360).map((patient) => [patient, SYMPTOM, patient < 340 ? FEVER : RASH]),
    ...range(300, 360).map((patient) => [patient, DISEASE, patient < 330 ? FLU : MEASLES]),
    [399, SYMPTOM, FEVER],
  ],
  404,
  4,
);
const graph = graphOf(dataset, dataset.triples);

let rules: SlotRules[];
beforeAll(async () => {
  await using team = await startTeam(2);
  rules = await mineRules(team, { graph, signature: dataset.signature, seed: 1 });
});

test('A sparse graph gets long path rules, counted over the entities that have an answer', () => {
  const { trie, hits, cases } = rules[2 * FOUR_ON].paths;
  const rule = bodiesOf(trie).findIndex((body) => body.join() === '0,0,0,0');
  expect([hits[rule], cases[rule]]).toEqual([98, 98]);
});

test('The regression over path rules learns to trust the rule that holds', () => {
  const [near, far] = [rules[2 * FOUR_ON].paths, rules[2 * FOUR_ON + 1].paths];
  const rule = bodiesOf(near.trie).findIndex((body) => body.join() === '0,0,0,0');
  expect(pathLogit(near, far, rule, 1, 1)).toBeGreaterThan(3);
});

test('Constant rules count the settled entities, and weigh for and against', () => {
  const { constants } = rules[2 * DISEASE];
  const met = (patient: number, disease: number) => {
    const found: { hits: number; cases: number; weight: number }[] = [];
    forEachMetRule(graph, patient, constants, headOf(constants, disease), (rule) => {
      if (constants.slots[rule] !== 2 * SYMPTOM) return;
      found.push({
        hits: constants.hits[rule],
        cases: constants.cases[rule],
        weight: Math.sign(constants.weights[rule]),
      });
    });
    return found;
  };
  expect(met(399, FLU)).toEqual([{ hits: 30, cases: 40, weight: 1 }]);
  expect(met(350, FLU)).toEqual([{ hits: 0, cases: 20, weight: -1 }]);
  expect(headOf(constants, FEVER)).toBe(-1);
});
