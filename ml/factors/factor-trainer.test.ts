import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { EngineName } from '../compute/engine.js';
import type { Team } from '../compute/team.js';
import { rankByFactors } from '../evaluate/rank-by-factors.js';
import { qualityOf } from '../evaluate/ranks.js';
import { graphOf, splitLinks } from '../graph/dataset.js';
import { startTeam } from '../start-team.js';
import { describeEachEngine } from '../testing/each-engine.js';
import { datasetOf } from '../testing/random-graph.js';
import { paces } from '../training/schedule.js';
import { factorSettingsFor } from './factor-settings.js';
import { factorTrainer } from './factor-trainer.js';
import { type FactorModelName, factorModels } from './factors.js';

// 20 teams of 6 people, and as many sets of 6 tools. Each team uses one set and repairs the next.
const triples = Array.from({ length: 120 * 12 }, (_, i) => {
  const [person, link, tool] = [i % 120, Math.floor(i / 720), Math.floor(i / 120) % 6];
  return [person, link, 120 + (((Math.floor(person / 6) + link) * 6 + tool) % 120)];
});
const dataset = datasetOf(triples, 240, 2);
const { kept, heldOut } = splitLinks(dataset, 0, 0.1);
const [graph, known] = [graphOf(dataset, kept), graphOf(dataset, dataset.triples)];

let team: Team;
beforeAll(async () => void (team = await startTeam(2)));
afterAll(() => team[Symbol.asyncDispose]());

async function train(model: FactorModelName, engine: EngineName, seed: number, epochs: number) {
  const trainer = factorTrainer(team, factorSettingsFor(graph, model, 'full'), engine, seed);
  const trainEpoch = trainer.on(graph);
  for (const pace of paces(epochs)) await trainEpoch(pace);
  return trainer.factors;
}

describeEachEngine('The trainer', (engine) => {
  test.each(Object.keys(factorModels) as FactorModelName[])(
    'finds planted structure with %s',
    async (model) => {
      const factors = await train(model, engine, 1, 25);
      expect(qualityOf(await rankByFactors(team, factors, heldOut, known)).mrr).toBeGreaterThan(0.8);
    },
  );

  test('gives the same vectors for the same seed, on two threads, and others for another', async () => {
    const vectors = async (seed: number) => [
      ...team.arena.floats((await train('complex', engine, seed, 3)).entities),
    ];
    const first = await vectors(1);
    expect(await vectors(1)).toEqual(first);
    expect(await vectors(2)).not.toEqual(first);
  });
});
