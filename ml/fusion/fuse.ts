import { sigmoid } from '../scorer/probability.js';
import { type Design, designOf, type Habits, PREDICATE, weightsOf, WIDTH } from './design.js';
import { isFalse, type Item, logit, type Owner, type Profile } from './items.js';
import { oddsRunner, priorPart, sourcePart } from './log-odds.js';

export interface Fused {
  probability: number;
  /** They add up to the probability's log odds. */
  parts: { base: number; sources: number; prior: number; rivals: number };
  /** For each report: what it adds to `parts.sources`, and how far it stands apart from the others. */
  reports: { weight: number; independence: number }[];
}

/** The probability of each candidate of each item, in order. */
export function fuse(items: readonly Item[], profileOf: (owner: Owner) => Profile | undefined): Fused[] {
  const habits: Habits = {
    copiesOf: (source) => profileOf({ side: 'sources', source })?.copies,
    oneValueShareOf: (predicate) => profileOf({ side: 'predicates', predicate })?.oneValueShare ?? 0,
    isCommon: (predicate, value) => profileOf({ side: 'predicates', predicate, value }) !== undefined,
  };
  const design = designOf(items, habits);
  const weights = weightsOf(design, (owner) => profileOf(owner)?.weights);
  const { logOdds, supports } = servedOdds(design, weights, habits);

  return design.candidates.map((candidate, i) => {
    const reports = candidate.reports.map((_, place) => {
      const report = design.firstReports[i] + place;
      return { weight: sourcePart(design, weights, report), independence: design.independences[report] };
    });
    const parts = {
      base: weights[design.baseRows[i] * WIDTH + PREDICATE.base],
      sources: reports.reduce((sum, { weight }) => sum + weight, 0),
      prior: priorPart(design, weights, i),
      rivals: logOdds[i] - supports[i],
    };
    return { probability: sigmoid(logOdds[i]), parts, reports };
  });
}

/** A refuted value is no rival. Beside a stored one, a claim can be true only if the subject has several. */
export function servedOdds(design: Design, weights: Float64Array, habits: Habits) {
  const { candidates, isOutranked, owners, predicateRows } = design;
  const { forward, supports } = oddsRunner(design, {
    withPrior: true,
    isRival: (i) => !isFalse(candidates[i]),
  });
  const logOdds = forward(weights).map((own, i) =>
    isOutranked[i]
      ? logit(sigmoid(own) * (1 - habits.oneValueShareOf(owners[predicateRows[i]].predicate!)))
      : own,
  );
  return { logOdds, supports };
}
