/**
 * A claim's support is s = base + Σ sources + prior. Its log odds are s − rivalry × log(1 + Σ rivals' exp s), which at
 * a rivalry of 1 is a softmax over the claimed values and "none of them".
 */
import { sigmoid } from '../scorer/probability.js';
import { type Design, PREDICATE, WIDTH } from './design.js';

/** Beyond this, a value's rivals would be lost in the rounding of their sum. */
const MAX_SUPPORT = 25;

export function sourcePart({ sourceRows, features }: Design, weights: Float64Array, report: number): number {
  let sum = 0;
  for (let column = 0, at = sourceRows[report] * WIDTH; column < WIDTH; column++)
    sum += weights[at + column] * features[report * WIDTH + column];
  return sum;
}

/** The slope stays below 1, because the mistakes that sources make are more plausible than random triples. */
export function priorPart({ baseRows, priors }: Design, weights: Float64Array, candidate: number): number {
  if (Number.isNaN(priors[candidate])) return 0;
  const at = baseRows[candidate] * WIDTH;
  return weights[at + PREDICATE.priorBase] + sigmoid(weights[at + PREDICATE.priorSlope]) * priors[candidate];
}

export interface Terms {
  withPrior: boolean;
  /** Whether a candidate competes with the others. In a fit all do, since their labels must not reach the odds. */
  isRival?: (candidate: number) => boolean;
}

/** Works out every candidate's log odds, and can then work out a gradient. */
export function oddsRunner(design: Design, { withPrior, isRival }: Terms) {
  const { firstCandidates, firstReports, predicateRows, baseRows, hasRivals, sourceRows, features, priors } =
    design;
  const [supports, strengths, rivalSums, logOdds] = [0, 0, 0, 0].map(() => new Float64Array(priors.length));

  function forward(weights: Float64Array): Float64Array {
    for (let item = 0; item + 1 < firstCandidates.length; item++) {
      const [first, end] = [firstCandidates[item], firstCandidates[item + 1]];
      const row = predicateRows[first];
      let total = 1;
      for (let i = first; i < end; i++) {
        let support =
          weights[baseRows[i] * WIDTH + PREDICATE.base] + (withPrior ? priorPart(design, weights, i) : 0);
        for (let report = firstReports[i]; report < firstReports[i + 1]; report++)
          support += sourcePart(design, weights, report);
        logOdds[i] = supports[i] = support;
        if (hasRivals[row])
          total += strengths[i] = isRival?.(i) === false ? 0 : Math.exp(Math.min(support, MAX_SUPPORT));
      }
      for (let i = first; hasRivals[row] && i < end; i++) {
        rivalSums[i] = total - strengths[i];
        logOdds[i] -= weights[row * WIDTH + PREDICATE.rivalry] * Math.log(rivalSums[i]);
      }
    }
    return logOdds;
  }

  /** After `forward`: adds to `gradient`, given the loss's slope in each of the log odds. */
  function backward(weights: Float64Array, slopes: Float64Array, gradient: Float64Array): void {
    for (let item = 0; item + 1 < firstCandidates.length; item++) {
      const [first, end] = [firstCandidates[item], firstCandidates[item + 1]];
      const row = predicateRows[first];
      const at = row * WIDTH;
      let pressure = 0;
      for (let i = first; hasRivals[row] && i < end; i++) {
        pressure += slopes[i] / rivalSums[i];
        gradient[at + PREDICATE.rivalry] -= slopes[i] * Math.log(rivalSums[i]);
      }
      for (let i = first; i < end; i++) {
        let slope = slopes[i];
        if (hasRivals[row] && supports[i] < MAX_SUPPORT)
          slope -= weights[at + PREDICATE.rivalry] * strengths[i] * (pressure - slopes[i] / rivalSums[i]);
        if (slope === 0) continue;
        gradient[baseRows[i] * WIDTH + PREDICATE.base] += slope;
        if (withPrior) addPriorGradient(design, weights, i, slope, gradient);
        for (let report = firstReports[i]; report < firstReports[i + 1]; report++)
          for (let column = 0, to = sourceRows[report] * WIDTH; column < WIDTH; column++)
            gradient[to + column] += slope * features[report * WIDTH + column];
      }
    }
  }

  return { forward, backward, supports };
}

export function addPriorGradient(
  { baseRows, priors }: Design,
  weights: Float64Array,
  candidate: number,
  slope: number,
  gradient: Float64Array,
): void {
  if (Number.isNaN(priors[candidate])) return;
  const at = baseRows[candidate] * WIDTH;
  const steepness = sigmoid(weights[at + PREDICATE.priorSlope]);
  gradient[at + PREDICATE.priorBase] += slope;
  gradient[at + PREDICATE.priorSlope] += slope * steepness * (1 - steepness) * priors[candidate];
}
