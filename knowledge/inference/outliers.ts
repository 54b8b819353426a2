import { sigmoid } from '../../ml/scorer/probability.js';
import type { Literal } from '../../store/records.js';
import { type Attribute, magnitudeOf } from './attributes.js';

/** In widths of the middle four fifths, beyond its edge. In a normal distribution this is 5.4 deviations out. */
const EVEN_ODDS_DISTANCE = 1.6;
const STEEPNESS = 4;
/** Distance alone never proves a value wrong. */
const CEILING = 0.95;

/** The chance that a number or a date is wrong, by how far it lies from the others; undefined if there is no telling. */
export function outlierChance(spread: Attribute['spread'], literal: Literal): number | undefined {
  const magnitude = magnitudeOf(literal);
  if (!spread || magnitude === undefined) return undefined;
  const percentiles = spread.map((percentile) => magnitudeOf(percentile)!);
  // Sizes and amounts have a long tail by nature, and are even on a log scale.
  const scale =
    percentiles[0] >= 0 && skewOf(percentiles.map(Math.log1p)) < skewOf(percentiles) / 2 ? logScale : Number;
  const [low, , high] = percentiles.map(scale);
  if (low === high) return undefined;
  const distance = Math.max(low - scale(magnitude), scale(magnitude) - high) / (high - low);
  return CEILING * sigmoid(STEEPNESS * (distance - EVEN_ODDS_DISTANCE));
}

const logScale = (value: number) => Math.sign(value) * Math.log1p(Math.abs(value));
const skewOf = ([low, middle, high]: number[]) => Math.abs(high + low - 2 * middle) / (high - low);
