import type { Arena } from '../compute/arena.js';
import { seededRandom } from '../compute/random.js';
import { randomFactors } from '../factors/factors.js';
import { type Dataset, graphOf } from '../graph/dataset.js';
import { fingerprintOf } from '../graph/fingerprint.js';
import { degreeOf } from '../graph/graph.js';
import { sampleTriples } from '../graph/triples.js';
import type { Model } from '../model.js';
import { mineRules } from '../paths/mine-rules.js';
import { ALL_FEATURES } from '../scorer/feature-layout.js';
import { randomNetwork } from '../scorer/network.js';
import { startTeam } from '../start-team.js';

const MOST_MINED = 10_000;

/** Real rules, and random factors and weights. It takes itself to have been trained on the dataset. */
export async function untrainedModel(arena: Arena, dataset: Dataset, dimensions: number): Promise<Model> {
  const { signature, hashes, triples } = dataset;
  const graph = graphOf(dataset, triples);
  await using team = await startTeam(1);
  const mined = graphOf(dataset, sampleTriples(triples, MOST_MINED));
  const rules = await mineRules(team, { graph: mined, signature, seed: 1 });
  const shape = { entityCount: hashes.length, slotCount: graph.slotCount, dimensions };
  const forEachLink = <Value>(value: Value) => Array<Value>(signature.linkCount).fill(value);
  return {
    learned: { signature, factors: randomFactors(arena, { model: 'complex', ...shape }, 1), rules },
    networks: [randomNetwork(arena, ALL_FEATURES.length, forEachLink(1), seededRandom(1))],
    heldOutShare: 0.1,
    coverages: forEachLink(0.9),
    abstains: forEachLink(false),
    degrees: hashes.map((_, entity) => degreeOf(graph, entity)),
    fingerprints: hashes.map((_, entity) => fingerprintOf(graph, hashes, entity)),
  };
}
