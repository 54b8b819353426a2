import { type Design, WIDTH } from './design.js';
import { type Loss, minimise } from './minimise.js';

/** One kind of evidence about the weights. */
export interface Lesson {
  /** A negative log likelihood, as a function of the weights. */
  loss: Loss;
  /** The standard deviation of how far a weight moves beyond its parent's move. Zero ties it to its parent. */
  spread: (row: number, column: number) => number;
}

/** A typical p(1 − p). It only scales the search. */
const CURVATURE = 0.05;

/** The likeliest weights, under a normal prior round `start`. An owner with few claims so stays near its parent. */
export function fitWeights(design: Design, start: Float64Array, { loss, spread }: Lesson): Float64Array {
  const parentOf = (at: number) => design.parents[Math.floor(at / WIDTH)] * WIDTH + (at % WIDTH);
  const intoParents = (values: Float64Array) => {
    for (let at = values.length - 1; at >= 0; at--) if (parentOf(at) >= 0) values[parentOf(at)] += values[at];
    return values;
  };
  const spreads = start.map((_, at) => spread(Math.floor(at / WIDTH), at % WIDTH));
  // The search runs in units that give every weight about the same curvature, however many claims bear on it.
  const units = intoParents(squaredFeatures(design)).map(
    (sum, at) => 1 / Math.sqrt(1 + CURVATURE * sum * spreads[at] ** 2),
  );

  function weightsAt(point: Float64Array): Float64Array {
    const moves = point.map((value, at) => value * units[at] * spreads[at]);
    for (let at = 0; at < moves.length; at++) if (parentOf(at) >= 0) moves[at] += moves[parentOf(at)];
    return moves.map((move, at) => start[at] + move);
  }

  return weightsAt(
    minimise(start.length, (point, gradient) => {
      let value = loss(weightsAt(point), gradient);
      intoParents(gradient);
      for (let at = 0; at < point.length; at++) {
        const deviations = point[at] * units[at];
        value += deviations ** 2 / 2;
        gradient[at] = units[at] * (gradient[at] * spreads[at] + deviations);
      }
      return value;
    }),
  );
}

function squaredFeatures({ owners, baseRows, sourceRows, features }: Design): Float64Array {
  const sums = new Float64Array(owners.length * WIDTH);
  for (const row of baseRows) for (let column = 0; column < WIDTH; column++) sums[row * WIDTH + column]++;
  features.forEach(
    (value, at) => (sums[sourceRows[Math.floor(at / WIDTH)] * WIDTH + (at % WIDTH)] += value ** 2),
  );
  return sums;
}
