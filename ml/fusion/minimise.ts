/** Gives the loss at a point, and adds its gradient to an array of zeros. */
export type Loss = (point: Float64Array, gradient: Float64Array) => number;

const MEMORY = 12;
const MAX_STEPS = 200;
const MAX_HALVINGS = 30;
/** The search ends once the remembered steps together gain less than this share of the loss. */
const TOLERANCE = 1e-4;

/** L-BFGS from the origin, with a backtracking line search (Nocedal and Wright, algorithms 7.4 and 3.1). */
export function minimise(size: number, loss: Loss): Float64Array {
  const evaluate = (point: Float64Array) => {
    const gradient = new Float64Array(size);
    return { point, gradient, value: loss(point, gradient) };
  };
  const history: { move: Float64Array; turn: Float64Array; curvature: number; from: number }[] = [];
  let here = evaluate(new Float64Array(size));

  for (let step = 0; step < MAX_STEPS; step++) {
    const direction = here.gradient.slice();
    const shares = history.toReversed().map(({ move, turn, curvature }) => {
      const share = dot(move, direction) / curvature;
      addScaled(direction, turn, -share);
      return share;
    });
    const last = history.at(-1);
    const scale = last ? last.curvature / dot(last.turn, last.turn) : 1;
    addScaled(direction, direction, scale - 1);
    for (const { move, turn, curvature } of history)
      addScaled(direction, move, shares.pop()! - dot(turn, direction) / curvature);

    const descent = dot(here.gradient, direction);
    let next: typeof here | undefined;
    for (let length = 1; !next && descent > 1e-12 && length > 2 ** -MAX_HALVINGS; length /= 2) {
      const trial = evaluate(addScaled(here.point.slice(), direction, -length));
      if (trial.value <= here.value - 1e-4 * length * descent) next = trial;
    }
    if (!next) break;

    const move = addScaled(next.point.slice(), here.point, -1);
    const turn = addScaled(next.gradient.slice(), here.gradient, -1);
    const curvature = dot(move, turn);
    // Where the loss is not convex, what was remembered no longer describes it.
    if (curvature > 0) history.push({ move, turn, curvature, from: here.value });
    else history.length = 0;
    here = next;
    if (history.length > MEMORY && history.shift()!.from - here.value < TOLERANCE * Math.abs(here.value))
      break;
  }
  return here.point;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(target: Float64Array, values: Float64Array, scale: number): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] += scale * values[i];
  return target;
}
