// A history as a table of numbers, with a row for each step. A row is made from its step and the earlier ones alone.
import type { EncodedInput, Encoding } from './encoding.js';
import type { History, Observation } from './history.js';
import { type LatentFactors, LATENT_DIMENSIONS, latentTracker } from './latent-factors.js';
import { standardise } from './scale.js';

/** The columns that every task has. */
const CLOCK = { constant: 0, gap: 1, elapsed: 2, steps: 3, isDecision: 4, isQuiet: 5, quiet: 6, size: 7 };
export const CONSTANT_COLUMN = CLOCK.constant;
/** An amount's columns. The last value is carried forward, and `staleness` says how old it is. */
const AMOUNT = {
  isKnown: 0,
  level: 1,
  low: 2,
  high: 3,
  isZero: 4,
  timelessSize: 5,
  staleness: 5,
  change: 6,
  size: 7,
};
/** Where each end of a scale gets a slope of its own, in standard deviations. */
const BEND = 0.5;
/**
 * All weights are held back alike, so a column's size says how much is expected of it. Staleness is seldom far from 0,
 * but a measurement that was skipped can say a lot.
 */
const SIZE = { bend: 0.4, change: 0.5, clock: 0.5, quiet: 0.2, staleness: 4 };
/** A symbolic input's columns. Then each symbol has one if it was ever seen, and in a sequence one if it is the latest. */
const SYMBOLS = { isKnown: 0, timelessSize: 1, staleness: 1, size: 2 };

export interface Featuriser {
  /** The columns that the linear model reads. The latent factors follow them. */
  plainWidth: number;
  width: number;
  /** [step × width] */
  rowsOf: (history: History) => Float32Array;
}

export function featuriser({ inputs, typicalGap }: Encoding, factors?: LatentFactors): Featuriser {
  let plainWidth = CLOCK.size;
  const layouts = inputs.map((input) => {
    const layout = layoutOf(input, plainWidth);
    plainWidth = layout.end;
    return layout;
  });
  const width = plainWidth + (factors ? LATENT_DIMENSIONS : 0);
  const logSpan = (days: number) => Math.log1p(days / typicalGap) * SIZE.clock;
  const stalenessOf = (days: number) => (SIZE.staleness * days) / (typicalGap + days);

  function rowsOf({ facts, steps }: History): Float32Array {
    const rows = new Float32Array(steps.length * width);
    const row = new Float32Array(width);
    const latent = factors && latentTracker(factors, inputs.length);
    const lastSteps = new Int32Array(inputs.length).fill(-1);
    const dates = new Map<number, number>();

    function setLevel(input: number, amount: number) {
      const { scale, isTimeless, kind } = inputs[input];
      const { first } = layouts[input];
      const level = standardise(scale!, amount);
      if (!isTimeless && kind === 'amount' && row[first + AMOUNT.isKnown])
        row[first + AMOUNT.change] = (level - row[first + AMOUNT.level]) * SIZE.change;
      row[first + AMOUNT.isKnown] = 1;
      row[first + AMOUNT.level] = level;
      if (!scale!.isBinary) {
        row[first + AMOUNT.isZero] = Number(amount === 0);
        row[first + AMOUNT.low] = SIZE.bend * Math.max(0, -level - BEND);
        row[first + AMOUNT.high] = SIZE.bend * Math.max(0, level - BEND);
      }
      latent?.setLevel(input, level);
    }

    function observe({ input, value }: Observation, step: number) {
      const { kind, isTimeless } = inputs[input];
      const { first, ever, latest, end, places } = layouts[input];
      if (kind === 'amount') setLevel(input, value);
      else if (kind === 'date') dates.set(input, value);
      else {
        row[first + SYMBOLS.isKnown] = 1;
        if (lastSteps[input] !== step) row.fill(0, latest, end);
        const place = places.get(value);
        if (place !== undefined) row[ever + place] = 1;
        if (place !== undefined && !isTimeless) row[latest + place] = 1;
        latent?.addSymbol(input, value);
      }
      lastSteps[input] = step;
    }

    for (const fact of facts) observe(fact, -1);
    steps.forEach(({ day, isDecision, observations }, step) => {
      for (const observation of observations) observe(observation, step);
      // A date counts as the time since it. One that lies ahead is the future, even if a timeless fact holds it.
      for (const [input, date] of dates) if (date <= day) setLevel(input, day - date);
      for (let input = 0; input < inputs.length; input++)
        if (lastSteps[input] >= 0)
          row[layouts[input].staleness] = stalenessOf(day - steps[lastSteps[input]].day);
      row[CLOCK.constant] = 1;
      row[CLOCK.gap] = logSpan(day - steps[Math.max(0, step - 1)].day);
      row[CLOCK.elapsed] = logSpan(day - steps[0].day);
      row[CLOCK.steps] = Math.log1p(step) * SIZE.clock;
      row[CLOCK.isDecision] = Number(isDecision);
      latent?.write(row, plainWidth);
      rows.set(row, step * width);
    });
    return rows;
  }

  return { plainWidth, width, rowsOf };
}

function layoutOf({ kind, isTimeless, symbols }: EncodedInput, first: number) {
  const { size, timelessSize, staleness } = kind === 'symbol' ? SYMBOLS : AMOUNT;
  const ever = first + (isTimeless ? timelessSize : size);
  const latest = ever + symbols.length;
  const places = new Map(symbols.map((symbol, place) => [symbol, place]));
  const end = latest + (isTimeless ? 0 : symbols.length);
  return { first, staleness: first + staleness, ever, latest, end, places };
}

/** Marks the features of a step as seen from some days after it. */
export function markQuiet(row: Float32Array, quietDays = 0): Float32Array {
  row[CLOCK.isQuiet] = Number(quietDays > 0);
  row[CLOCK.quiet] = SIZE.quiet * Math.log1p(quietDays);
  return row;
}

/** The mean of each column, but 0 for the constant one. */
export function columnMeans(tables: Float32Array[], width: number): Float32Array {
  const sums = new Float64Array(width);
  for (const rows of tables) for (let at = 0; at < rows.length; at++) sums[at % width] += rows[at];
  const means = Float32Array.from(sums, (sum) => sum / sums[CLOCK.constant]);
  means[CLOCK.constant] = 0;
  return means;
}

/** In place. */
export function centre(rows: Float32Array, means: Float32Array): Float32Array {
  for (let first = 0; first < rows.length; first += means.length)
    for (let column = 0; column < means.length; column++) rows[first + column] -= means[column];
  return rows;
}
