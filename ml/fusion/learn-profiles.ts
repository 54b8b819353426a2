import { sigmoid } from '../scorer/probability.js';
import { findCopies } from './copying.js';
import { type Design, designOf, type Habits, weightsOf, WIDTH } from './design.js';
import { fitWeights } from './fit-weights.js';
import { servedOdds } from './fuse.js';
import { isFalse, isTrue, type Item, type Profile, type TrackRecord } from './items.js';
import { priorLesson, recordLesson, verdictLesson } from './lessons.js';
import { countClaimedValues, oneValueShare, type ValueCounts } from './one-value.js';

/** A value that is claimed for this many subjects is a class, and a source may be better at one than at another. */
const COMMON_FROM = 100;

/** Learns from the graph's record, then from the prior's agreement with the sources, and last from the verdicts. */
export function learnProfiles(
  items: readonly Item[],
  storedValues: ReadonlyMap<string, ValueCounts>,
): Profile[] {
  const copies = findCopies(items);
  const claimedValues = countClaimedValues(items);
  const claims = countClaims(items);
  const habits: Habits = {
    isCommon: (predicate, value) => claims.get(predicate)!.get(value)! >= COMMON_FROM,
    copiesOf: (source) => copies.get(source),
    oneValueShareOf: (predicate) => oneValueShare(storedValues.get(predicate), claimedValues.get(predicate)),
  };
  const design = designOf(items, habits);

  const record = recordLesson(design, habits);
  let weights: Float64Array = weightsOf(design, () => undefined);
  weights = record.forOpenClaims(fitWeights(design, weights, record));
  weights = fitWeights(design, weights, priorLesson(design, weights));
  weights = fitWeights(design, weights, verdictLesson(design));

  const records = trackRecords(design, servedOdds(design, weights, habits).logOdds);
  return design.owners.map((owner, row) => ({
    ...owner,
    ...records[row],
    weights: Array.from(weights.subarray(row * WIDTH, (row + 1) * WIDTH)),
    ...(owner.predicate === undefined
      ? owner.source !== undefined && { copies: habits.copiesOf(owner.source) }
      : owner.side === 'predicates' &&
        owner.value === undefined && { oneValueShare: habits.oneValueShareOf(owner.predicate) }),
  }));
}

/** [predicate][value] */
function countClaims(items: readonly Item[]): Map<string, Map<string, number>> {
  const all = new Map<string, Map<string, number>>();
  for (const { predicate, candidates } of items) {
    const counts = all.get(predicate) ?? all.set(predicate, new Map()).get(predicate)!;
    for (const { value } of candidates) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return all;
}

function trackRecords(design: Design, logOdds: Float64Array): TrackRecord[] {
  const { owners, parents, candidates, isOutranked, baseRows, firstReports, sourceRows } = design;
  const sums = owners.map(() => ({ claims: 0, agreed: 0, contradicted: 0, expected: 0 }));
  candidates.forEach((candidate, i) => {
    const [agreed, refuted] = [isTrue(candidate), isFalse(candidate)];
    const chance = agreed ? 1 : refuted ? 0 : sigmoid(logOdds[i]);
    const count = (own: number) => {
      for (let row = own; row >= 0; row = parents[row]) {
        sums[row].claims++;
        sums[row].agreed += Number(agreed);
        sums[row].contradicted += Number(refuted || isOutranked[i]);
        sums[row].expected += chance;
      }
    };
    count(baseRows[i]);
    for (let report = firstReports[i]; report < firstReports[i + 1]; report++) count(sourceRows[report]);
  });
  return sums.map(({ expected, ...counts }) => ({ ...counts, reliability: expected / (counts.claims || 1) }));
}
