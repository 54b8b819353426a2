import { expect, test } from '@jest/globals';
import { seededRandom } from '../ml/compute/random.js';
import { type Contender, gate } from './gate.js';

interface Part {
  /** The share of its held-out facts that the model ranks first. The rest come twentieth. */
  skill: number;
  facts?: number;
  abstains?: boolean;
}

/** Popularity's skill is 0.3. Models with the same `firstKey` were measured on the same facts. */
function model(parts: Record<string, Part>, { seed = 1, firstKey = 0, entities = 1000 } = {}): Contender {
  const random = seededRandom(seed);
  const score = (skill: number) => (random() < skill ? 1 : 0.05);
  const facts = Object.values(parts).flatMap(({ skill, facts: length = 1000 }, link) =>
    Array.from({ length }, (_, i) => ({ key: firstKey + link * 1e6 + i, link, skill })),
  );
  const predicates = Object.entries(parts).map(([predicate, { abstains = false }]) => ({
    predicate,
    abstains,
  }));
  return {
    report: { entities, predicates },
    heldOut: {
      keys: Int32Array.from(facts, ({ key }) => key),
      links: Int32Array.from(facts, ({ link }) => link),
      model: Float32Array.from(facts, ({ skill }) => score(skill)),
      popularity: Float32Array.from(facts, () => score(0.3)),
    },
  };
}

const live = model({ knows: { skill: 0.7, facts: 4000 }, likes: { skill: 0.7, facts: 300 } }, { seed: 99 });

test('It refuses a model that is clearly behind popularity, but not one that may be unlucky or abstains', () => {
  expect(gate(model({ knows: { skill: 0.2 } }))).toEqual([expect.stringContaining('by popularity')]);
  expect(gate(model({ knows: { skill: 0.2, facts: 20 } }))).toEqual([]);
  expect(gate(model({ knows: { skill: 0.4 }, likes: { skill: 0, facts: 5000, abstains: true } }))).toEqual(
    [],
  );
});

test('It never refuses, in fifty nights, a model as good as the live one', () => {
  const parts = Object.fromEntries(
    Array.from({ length: 30 }, (_, i) => [`p${i}`, { skill: 0.3 + i / 60, facts: 20 + 5 * i }]),
  );
  for (let seed = 1; seed <= 50; seed++)
    expect(gate(model(parts, { seed }), model(parts, { seed: seed + 100 }))).toEqual([]);
});

test('It refuses a model that is behind the live one overall, and gives both figures', () => {
  const [overall] = gate(
    model({ knows: { skill: 0.6, facts: 4000 }, likes: { skill: 0.6, facts: 300 } }),
    live,
  );
  expect(overall).toMatch(/^MRR 0\.6\d\d on 4300 held-out facts is below the 0\.7\d\d of the live model$/);
});

test.each([
  ['has got worse', { skill: 0.4, facts: 300 }],
  ['now abstains', { skill: 0.7, facts: 300, abstains: true }],
])('It names a predicate that %s, though the whole has not', (_, likes) => {
  expect(gate(model({ knows: { skill: 0.72, facts: 4000 }, likes }), live)).toEqual([
    expect.stringMatching(/^For "likes", .* of the live model$/),
  ]);
});

test('It names a predicate behind popularity, unless the live model is no better at it', () => {
  const weak = {
    knows: { skill: 0.7, facts: 4000 },
    likes: { skill: 0.7, facts: 300 },
    owns: { skill: 0.1 },
  };
  expect(gate(model(weak), live)).toEqual([expect.stringMatching(/^For "owns", .* by popularity$/)]);
  expect(gate(model(weak), model(weak, { seed: 2 }))).toEqual([]);
});

test('It allows for a graph that has grown, but not for one that has filled with noise', () => {
  const before = model({ knows: { skill: 0.7 } }, { seed: 99 });
  const after = (skill: number) =>
    model({ knows: { skill: 0.55 }, added: { skill, abstains: skill === 0 } }, { entities: 2000 });
  expect(gate(after(0.55), before)).toEqual([]);
  const noisy = after(0);
  noisy.heldOut.popularity.fill(0.01, 1000);
  expect(gate(noisy, before)[0]).toContain('of the live model');
});

test('With no held-out facts in common, it refuses only a large fall', () => {
  const onOthers = (skill: number) => gate(model({ knows: { skill } }, { firstKey: 5000 }), live);
  expect(onOthers(0.6)).toEqual([]);
  expect(onOthers(0.4)).toEqual([expect.stringContaining('on these predicates')]);
});

test('It refuses a flood of noise that the old facts survive, but not a new predicate that is hard', () => {
  const before = model({ knows: { skill: 0.9 } }, { seed: 99 });
  const flooded = model({ knows: { skill: 0.9, facts: 2000 } });
  flooded.heldOut.model.fill(0.05, 1000);
  expect(gate(flooded, before)).toEqual([expect.stringContaining('on these predicates')]);
  expect(gate(model({ knows: { skill: 0.9 }, likes: { skill: 0.35, facts: 9000 } }), before)).toEqual([]);
});
