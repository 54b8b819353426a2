import { describe, expect, test } from '@jest/globals';
import { type Random, randomBelow, seededRandom } from '../compute/random.js';
import { calibrationError, reliabilityOf } from '../evaluate/reliability.js';
import { sigmoid } from '../scorer/probability.js';
import { designOf, type Habits, weightsOf } from './design.js';
import { fuse } from './fuse.js';
import { type Candidate, type Item, logit, ownerKey, type Standing } from './items.js';
import { learnProfiles } from './learn-profiles.js';
import { priorLesson, recordLesson, verdictLesson } from './lessons.js';

type Known = Candidate & { isTrue: boolean };
type KnownItem = Item & { candidates: Known[] };

/** Each subject has one true value in ten, which each source gives with its own accuracy. */
function contested(
  count: number,
  random: Random,
  accuracies: Record<string, number>,
  copies = 0,
): KnownItem[] {
  return Array.from({ length: count }, (_, subject) => {
    const [truth, hasStoredValue] = [randomBelow(10, random), subject % 4 === 0];
    const candidates = new Map<number, Known>();
    for (const [source, accuracy] of Object.entries(accuracies)) {
      const value = random() < accuracy ? truth : (truth + 1 + randomBelow(9, random)) % 10;
      const standing = hasStoredValue && value === truth ? 'stored' : 'open';
      if (!candidates.has(value))
        candidates.set(value, {
          value: `${subject} ${value}`,
          reports: [],
          standing,
          isTrue: value === truth,
        });
      for (let copy = 0; copy <= (source === 'poor' ? copies : 0); copy++)
        candidates.get(value)!.reports.push({ source: copy > 0 ? `copy ${copy}` : source });
    }
    return { predicate: 'bornIn', candidates: [...candidates.values()], hasStoredValue };
  });
}

/** Half are true. A boastful extractor and the prior each see the truth through their own noise. */
function extracted(count: number, random: Random, standingOf: (isTrue: boolean) => Standing): KnownItem[] {
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length: count }, (_, subject) => {
    const isTrue = random() < 0.5;
    const signal = () => (isTrue ? 1 : -1) + normal();
    const reports = [{ source: 'boastful', confidence: sigmoid(3 + signal()) }];
    const standing = standingOf(isTrue);
    const prior = standing === 'stored' ? undefined : sigmoid(3 * signal() - 5);
    const candidates = [{ value: String(subject), reports, prior, standing, isTrue }];
    return { predicate: 'knows', candidates, hasStoredValue: false };
  });
}

function learnAndFuse(items: KnownItem[], withOne: number) {
  const profiles = learnProfiles(items, new Map([[items[0].predicate, { subjects: 100, withOne }]]));
  const byOwner = new Map(profiles.map((profile) => [ownerKey(profile), profile]));
  const fused = fuse(items, (owner) => byOwner.get(ownerKey(owner)));
  const open = items
    .flatMap(({ candidates, hasStoredValue }) =>
      candidates.map((one) => ({ ...(one as Known), hasStoredValue })),
    )
    .map((one, index) => ({ ...one, ...fused[index], chance: fused[index].probability, weight: 1 }))
    .filter(({ standing, hasStoredValue }) => standing === 'open' && !hasStoredValue);
  return {
    open,
    profileOf: (source: string) => byOwner.get(ownerKey({ side: 'sources', source }))!,
    calibrationError: calibrationError(reliabilityOf(open)),
    accuracy: open.filter(({ chance, isTrue }) => chance > 0.5 === isTrue).length / open.length,
  };
}

describe('fusion', () => {
  test('each lesson has the gradient of its loss', () => {
    const random = seededRandom(1);
    const standings: Standing[] = ['open', 'stored', 'refuted', 'accepted', 'rejected'];
    const items = [
      ...contested(12, random, { good: 0.5, poor: 0.3, odd: 0.3 }),
      ...extracted(12, random, () => 'open'),
    ];
    for (const candidate of items.flatMap(({ candidates }) => candidates))
      Object.assign(candidate, { standing: standings[randomBelow(5, random)], prior: random() });
    const habits: Habits = {
      copiesOf: () => [['poor', 0.5]],
      oneValueShareOf: (predicate) => Number(predicate === 'bornIn'),
      isCommon: (_, value) => value.startsWith('1'),
    };
    const design = designOf(items, habits);
    const weights = weightsOf(design, () => undefined).map((weight) => weight + random() - 0.5);

    for (const { loss } of [
      recordLesson(design, habits),
      priorLesson(design, weights),
      verdictLesson(design),
    ]) {
      const gradient = new Float64Array(weights.length);
      loss(weights, gradient);
      expect(gradient.some((slope) => Math.abs(slope) > 0.1)).toBe(true);
      const lossAt = (at: number, step: number) =>
        loss(weights.with(at, weights[at] + step), gradient.slice());
      gradient.forEach((slope, at) =>
        expect((lossAt(at, 1e-5) - lossAt(at, -1e-5)) / 2e-5).toBeCloseTo(slope, 4),
      );
    }
  });

  test('one good source outweighs a poor one and its copies, with calibrated chances', () => {
    const items = contested(2000, seededRandom(2), { good: 0.85, fair: 0.6, poor: 0.3 }, 3);
    const { open, profileOf, calibrationError, accuracy } = learnAndFuse(items, 100);
    expect(profileOf('good').reliability).toBeCloseTo(0.85, 1);
    expect(profileOf('poor').reliability).toBeCloseTo(0.3, 1);
    expect(
      profileOf('poor')
        .copies!.slice(0, 3)
        .map(([source]) => source)
        .sort(),
    ).toEqual(['copy 1', 'copy 2', 'copy 3']);
    expect(calibrationError).toBeLessThan(0.03);
    expect(accuracy).toBeGreaterThan(0.87);
    for (const { parts, chance } of open)
      expect(parts.base + parts.sources + parts.prior + parts.rivals).toBeCloseTo(logit(chance), 5);
  });

  test('stored facts alone calibrate a boastful source, though missing is not false', () => {
    const random = seededRandom(3);
    const items = extracted(4000, random, (isTrue) => (isTrue && random() < 0.4 ? 'stored' : 'open'));
    const { calibrationError, accuracy } = learnAndFuse(items, 0);
    expect(calibrationError).toBeLessThan(0.06);
    // The source alone could reach 0.85.
    expect(accuracy).toBeGreaterThan(0.89);
  });

  test('verdicts alone calibrate the source and the prior', () => {
    const random = seededRandom(4);
    const items = extracted(3000, random, (isTrue) =>
      random() > 0.1 ? 'open' : isTrue ? 'accepted' : 'rejected',
    );
    const { calibrationError, accuracy } = learnAndFuse(items, 0);
    expect(calibrationError).toBeLessThan(0.04);
    expect(accuracy).toBeGreaterThan(0.88);
  });

  test('a source that reports only new facts is not condemned for second values that may well be true', () => {
    const items = extracted(2000, seededRandom(5), () => 'open');
    for (const item of items.slice(0, 300)) item.hasStoredValue = true;
    const reliability = (withOne: number) => learnAndFuse(items, withOne).profileOf('boastful').reliability;
    expect(reliability(80)).toBeGreaterThan(0.4);
    expect(reliability(100)).toBeLessThan(0.1);
  });

  test('a source with no record never reaches 90% alone, and a confidence of 0 or 1 is finite', () => {
    const items = [0, 1].map((confidence): Item => {
      const candidates: Candidate[] = [
        { value: '', standing: 'open', reports: [{ source: 'new', confidence }] },
      ];
      return { predicate: 'knows', candidates, hasStoredValue: false };
    });
    const [never, always] = fuse(items, () => undefined).map(({ probability }) => probability);
    expect([never > 0, never < 0.01, always > 0.5, always < 0.9]).toEqual([true, true, true, true]);
  });
});
