import { describe, expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import { randomBelow, seededRandom } from '../compute/random.js';
import { randomFactors } from '../factors/factors.js';
import { graphOf } from '../graph/dataset.js';
import { fingerprintOf } from '../graph/fingerprint.js';
import { degreeOf, inverse } from '../graph/graph.js';
import { LiveView, viewOf } from '../live-view.js';
import type { Model } from '../model.js';
import { mineRules } from '../paths/mine-rules.js';
import { startTeam } from '../start-team.js';
import { datasetOf, randomTriples } from '../testing/random-graph.js';
import { ALL_FEATURES } from './feature-layout.js';
import { sampleMembers } from './members.js';
import { randomNetwork } from './network.js';
import { DEPTH } from './reasoner.js';
import { TRAINED } from './view.js';
import { Scorer } from './scorer.js';

const [ENTITIES, LINKS, TYPES, DIMENSIONS] = [1500, 4, 3, 64];
const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const arena = new Arena();
const random = seededRandom(1);

// Types are interleaved, and every seventh entity has none. The first two predicates keep to a type at either end.
const ofType = (entity: number, type: number) => entity - (entity % TYPES) + type;
const dataset = datasetOf(
  [
    ...randomTriples(1, 5000, ENTITIES, LINKS).map(([subject, link, object]) =>
      link < 2 ? [ofType(subject, link), link, ofType(object, 2)] : [subject, link, object],
    ),
    ...range(ENTITIES).flatMap((entity) =>
      entity % 7 ? [[entity, LINKS, ENTITIES + (entity % TYPES)]] : [],
    ),
  ],
  ENTITIES + TYPES,
  LINKS,
);

async function untrainedModel(): Promise<Model> {
  const { signature, hashes } = dataset;
  const graph = graphOf(dataset, dataset.triples);
  await using team = await startTeam(1);
  const rules = await mineRules(team, { graph, signature, seed: 1 });
  const shape = { entityCount: hashes.length, slotCount: graph.slotCount, dimensions: DIMENSIONS };
  const factors = randomFactors(arena, { model: 'complex', ...shape }, 1);
  for (const table of [factors.entities, ...factors.tables]) {
    for (const row of range(table.rows)) arena.kernels.scale(rowOf(table, row), 3000 ** random(), DIMENSIONS);
  }
  return {
    learned: { signature, factors, rules },
    networks: [randomNetwork(arena, ALL_FEATURES.length, Array<number>(LINKS).fill(1), random)],
    heldOutShare: 0.1,
    coverages: [],
    abstains: [],
    degrees: hashes.map((_, entity) => degreeOf(graph, entity)),
    fingerprints: hashes.map((_, entity) => fingerprintOf(graph, hashes, entity)),
  };
}
const model = await untrainedModel();

function open(graph = graphOf(dataset, dataset.triples), hashes = dataset.hashes) {
  const live = new LiveView(arena, model, viewOf(arena, model, graph, hashes));
  return { live, scorer: new Scorer(arena, model.learned, model.networks, live.view) };
}

const questions = range(40).map(() => [randomBelow(ENTITIES / 3, random), randomBelow(2 * LINKS, random)]);

describe('The catalogue', () => {
  const { live, scorer } = open();

  test.each(range(2 * LINKS))('holds the entities that slot %i admits', (slot) => {
    const admitted = range(ENTITIES + TYPES).filter((entity) => scorer.reasoner.kindOf(slot).admits(entity));
    expect([...sampleMembers(live.view.catalogue, slot).entities]).toEqual(admitted);
    const { entities, count } = sampleMembers(live.view.catalogue, slot, 50);
    expect([new Set(entities).size, count]).toEqual([50, admitted.length]);
    expect(admitted).toEqual(expect.arrayContaining([...entities]));
  });
});

describe('Nomination', () => {
  test('offers candidates alone, with the 100 whose exact products are highest', () => {
    const { reasoner, nominator } = open().scorer;
    const asked = questions.filter(([entity, slot]) => reasoner.kindOf(slot).admits(entity));
    expect(asked.length).toBeGreaterThan(20);
    for (const [entity, slot] of asked) {
      reasoner.consider(entity, slot);
      const productOf = (answer: number) =>
        arena.kernels.dot(reasoner.query, reasoner.view.vectors[answer], DIMENSIONS);
      const candidates = range(ENTITIES).filter((answer) => nominator.isCandidate(answer));
      const nominees = [...nominator.nominate().keys()];
      expect(nominees.filter((answer) => candidates.includes(answer))).toHaveLength(DEPTH);
      const best = candidates.sort((a, b) => productOf(b) - productOf(a)).slice(0, 100);
      expect(nominees).toEqual(expect.arrayContaining(best));
    }
  });

  test('keeps no trace of a supposition, and forgets no write before it', () => {
    const { live, scorer } = open();
    live.set(1, 4, 1001, true);
    live.settle();
    const lists = () => questions.map(([entity, slot]) => scorer.rank(entity, slot));
    const before = lists();
    const edit = () => questions.forEach(([entity, slot]) => live.set(entity, slot, 1001, true));
    expect(live.supposing(edit, lists)).not.toEqual(before);
    expect([...live.view.catalogue.stale.keys()]).toEqual([1, 1001]);
    expect(lists()).toEqual(before);
  });

  test('gives the same lists after writes as after a restart, and each triple one score by every route', () => {
    const { live, scorer } = open();
    for (const [entity, slot] of questions) scorer.rank(entity, slot);
    const added = range(5).map((i) => live.addEntity(i));
    for (const [subject, link, object] of randomTriples(2, 400, ENTITIES, LINKS))
      live.set(added[subject % 40] ?? subject, 2 * link, object, true);
    const { subjects, predicates, objects } = dataset.triples;
    for (let i = 0; i < 5000; i += 20) live.set(subjects[i], 2 * predicates[i], objects[i], false);
    live.settle();
    expect(questions.some(([entity]) => live.view.standings[entity] !== TRAINED)).toBe(true);

    const restarted = open(live.view.graph, live.view.hashes).scorer;
    for (const [entity, slot] of [...questions, [added[0], 4]]) {
      const list = scorer.rank(entity, slot);
      expect(list).toEqual(restarted.rank(entity, slot));
      for (const { answer, logit } of list.filter((_, place) => place % 25 === 0)) {
        expect(scorer.score(entity, slot, [answer])[0]).toBe(logit);
        expect(scorer.score(answer, inverse(slot), [entity])[0]).toBeCloseTo(logit, 4);
      }
    }
  });
});
