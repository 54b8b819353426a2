import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Arena } from '../compute/arena.js';
import { seededRandom } from '../compute/random.js';
import { startPrior } from './fit-prior.js';
import { GEOMETRY_COLUMNS, sceneGeometry } from './geometry.js';
import { pairJudge } from './pair-judge.js';
import { randomPairNetwork } from './pair-network.js';
import { rankTriples } from './rank-triples.js';
import type { Region } from './scenes.js';
import { sightingsOf } from './triple-counts.js';
import { weighDetector } from './weigh-detector.js';

const options = { seed: 1, numRuns: 50 };
const regionsOf = (edge: fc.Arbitrary<number>) => {
  const box = fc
    .tuple(edge, edge, edge, edge)
    .map(([a, b, c, d]) => [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)]);
  const scored = fc.record({ id: fc.nat(4), score: fc.nat(100).map((score) => score / 100) });
  const classes = fc
    .array(scored, { minLength: 1, maxLength: 3 })
    .map((all) => all.sort((a, b) => b.score - a.score));
  return fc.array(fc.record({ box, classes }), { minLength: 2, maxLength: 6 });
};

function featuresOf(regions: Region[]): number[] {
  const row = new Float32Array(GEOMETRY_COLUMNS + 1).fill(NaN);
  sceneGeometry(regions)(0, 1, row, 0);
  expect(row[GEOMETRY_COLUMNS]).toBeNaN();
  return [...row.subarray(0, GEOMETRY_COLUMNS)];
}

test('Geometry is bounded for any boxes, be they points, lines or vast', () => {
  const edge = fc.oneof(fc.nat(1), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const isBounded = (regions: Region[]) => featuresOf(regions).every((value) => Math.abs(value) < 10);
  fc.assert(fc.property(regionsOf(edge), isBounded), { ...options, numRuns: 300 });
});

test('Geometry does not depend on the origin or on the units of either axis', () => {
  fc.assert(
    fc.property(regionsOf(fc.nat(640)), (regions) => {
      const moved = regions.map((region) => ({
        ...region,
        box: region.box.map((edge, at) => (at % 2 ? edge / 480 - 3 : edge * 1e4 + 77)),
      }));
      expect(featuresOf(moved)).toEqual(featuresOf(regions).map((value) => expect.closeTo(value, 3)));
    }),
    options,
  );
});

test('Dropping pairs early never changes the ranking', async () => {
  const [arena, random] = [new Arena(), seededRandom(1)];
  const sizes = { classCount: 5, predicateCount: 3 };
  const judge = pairJudge(
    arena,
    {
      ...sizes,
      prior: startPrior(arena, 'complex', new Map(), sizes, 1).prior,
      relating: randomPairNetwork(arena, { classCount: 5, widths: [8] }, random),
      naming: [randomPairNetwork(arena, { ...sizes, widths: [8] }, random)],
      sightings: sightingsOf(new Map(), sizes),
    },
    18,
  );
  const upTo = (max: number) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.asyncProperty(regionsOf(fc.nat(99)), upTo(8), upTo(3), async (regions, first, perPair) => {
      const scene = { regions, pairs: [], onlyListedPairs: false };
      const all = await rankTriples(judge, scene, { first: 1e6, perPair: 1e6, minProbability: 0 });
      const expected = all.filter(({ subject, object }, at) => {
        const above = all.slice(0, at).filter((other) => other.subject.region === subject.region);
        return above.filter((other) => other.object.region === object.region).length < perPair;
      });
      const best = await rankTriples(judge, scene, { first, perPair, minProbability: 0 });
      expect(best.map(({ probability }) => probability)).toEqual(
        expected.slice(0, first).map(({ probability }) => probability),
      );
    }),
    options,
  );
});

test("A detector's equal scores change nothing, and a sure one prevails", () => {
  const weigh = (...scores: number[]) =>
    weighDetector(
      [0.9, 0.2, 0.05],
      scores.map((score, id) => ({ id, score })),
    ).map(({ score }) => score);
  expect(weigh(0.3, 0.3, 0.3)).toEqual([0.9, 0.2, 0.05].map((chance) => expect.closeTo(chance, 9)));
  expect(weigh(0, 0, 0)).toEqual([0.9, 0.2, 0.05].map((chance) => expect.closeTo(chance, 9)));
  expect(weigh(0.001, 0.001, 0.998).map(Math.round)).toEqual([0, 0, 1]);
  expect(weigh(0, 0, 0.01, 0.99).map(Math.round)).toEqual([0, 0, 0, 1]);
  expect(weighDetector([0.8], [{ id: 0, score: 0.5 }])).toEqual([{ id: 0, score: 0.8 }]);
});
