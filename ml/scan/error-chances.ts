import { sigmoid } from '../scorer/probability.js';

/** No graph is taken to be cleaner than this. */
const MIN_ERROR_RATE = 0.002;
/** The network is surer than it should be of the facts that it doubts, for nothing in its loss holds it back there. */
const SLOPE = 0.5;
/** Some true facts look just like mistakes. */
const HIGHEST = 0.95;
const MAX_SHIFT = 50;
const HALVINGS = 24;

/**
 * Each stored fact's chance of being wrong, from the log odds of its being true rather than made up. The chances add up
 * to an estimate of the number of errors.
 */
export function errorChances(ofFacts: Float32Array, ofMistakes: number[]): Float64Array {
  const errors = errorRateOf(ofFacts, ofMistakes) * ofFacts.length;
  const chanceOf = (logit: number, shift: number) => HIGHEST * sigmoid(shift - SLOPE * logit);
  let shift = 0;
  for (let step = MAX_SHIFT / 2, i = 0; i < HALVINGS; step /= 2, i++) {
    shift += ofFacts.reduce((sum, logit) => sum + chanceOf(logit, shift), 0) < errors ? step : -step;
  }
  return new Float64Array(ofFacts).map((logit) => chanceOf(logit, shift));
}

/** Hardly any true fact looks as bad as the worse half of the mistakes, so those that do are half of the errors. */
function errorRateOf(ofFacts: Float32Array, ofMistakes: number[]): number {
  const median = Float32Array.from(ofMistakes).sort()[ofMistakes.length >> 1];
  return Math.max(MIN_ERROR_RATE, (2 * ofFacts.filter((logit) => logit < median).length) / ofFacts.length);
}
