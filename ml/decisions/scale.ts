import { mean } from '../evaluate/mean.js';

/** How to put an amount on a common scale. */
export interface Scale {
  /** If given, the logarithm is taken after adding it. */
  shift?: number;
  mean: number;
  deviation: number;
  /** With only two values, a curve through them is a line. */
  isBinary: boolean;
}

/** The share at each end that is pulled in first, so that a slip such as 9999 does not set the scale. */
const TAIL = 0.005;
const MAX_DEVIATIONS = 4;
const MIN_SKEW_FOR_LOGARITHM = 1;

export function learnScale(amounts: number[]): Scale {
  const sorted = Float64Array.from(amounts).sort();
  const tail = Math.floor(TAIL * sorted.length);
  const [low, high] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  // A rare mark is all tail.
  const plain = low === high ? sorted : sorted.map((amount) => Math.max(low, Math.min(high, amount)));
  const common = { isBinary: new Set(plain).size <= 2 };
  const { skew, ...linear } = shapeOf(plain);
  if (common.isBinary || plain[0] < 0 || skew < MIN_SKEW_FOR_LOGARITHM) return { ...common, ...linear };

  const shift = plain[0] > 0 ? 0 : plain.find((amount) => amount > 0)!;
  const { skew: left, ...logarithmic } = shapeOf(plain.map((amount) => Math.log(amount + shift)));
  return Math.abs(left) < skew ? { ...common, ...logarithmic, shift } : { ...common, ...linear };
}

/** In standard deviations from the mean. */
export function standardise({ shift, mean, deviation }: Scale, amount: number): number {
  const value = shift === undefined ? amount : Math.log(Math.max(0, amount) + shift);
  return Math.max(-MAX_DEVIATIONS, Math.min(MAX_DEVIATIONS, (value - mean) / deviation));
}

/** The amount that is 0 on the scale. */
export function averageOn({ shift, mean }: Scale): number {
  return shift === undefined ? mean : Math.exp(mean) - shift;
}

function shapeOf(values: Float64Array) {
  const centre = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1;
  return { mean: centre, deviation, skew: mean(values.map((value) => ((value - centre) / deviation) ** 3)) };
}
