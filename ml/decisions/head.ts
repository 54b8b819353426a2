// What a model's outputs mean, and what they cost. For a decision they are the options' logits. For an endpoint they
// are the logarithms of a piecewise-constant hazard (Friedman, 1982) over the days since the last step.
import type { Outcome } from './history.js';

export interface Head {
  /** [output]: the outputs of a model that has no inputs. All others add to them. */
  base: Float32Array;
  /** A model has a few units, each of which moves several outputs, so that related outputs learn together. */
  unitCount: number;
  /** [unit × output] */
  design: Float32Array;
  /** For an endpoint: the day on which each piece begins, and then the longest follow-up. */
  edges?: number[];
}

/** [moment × output], both. */
export interface Labels {
  /** The share of the decision that each option had, or 1 in the piece where the event happened. */
  hits: Float32Array;
  /** For an endpoint: the days at risk. */
  exposures?: Float32Array;
}

const MAX_PIECES = 8;
const MIN_EVENTS_PER_PIECE = 10;
/** How freely the effect of an input may fade or grow with time, and bend. At 0 the hazards are proportional. */
const DRIFT = { trend: 0.75, bend: 0.35 };

/** `options` gives each option's parts. An option that is rare borrows from the others that share a part with it. */
export function decisionHead(options: number[][], outcomes: Outcome[]): Head {
  const counts = new Float32Array(options.length).fill(0.5);
  for (const outcome of outcomes)
    if ('options' in outcome)
      for (const option of outcome.options) counts[option] += 1 / outcome.options.length;
  const total = counts.reduce((a, b) => a + b);
  const sharedParts = [...new Set(options.flat())]
    .map((part) => options.map((parts) => Number(parts.includes(part))))
    .filter((row) => row.reduce((a, b) => a + b) > 1);
  const own = options.map((_, option) => options.map((_, other) => Number(other === option)));
  return headOf(
    counts.map((count) => Math.log(count / total)),
    [...own, ...sharedParts],
  );
}

/** Cuts time into pieces that hold equally many events. */
export function endpointHead(outcomes: Outcome[], eventCount: number): Head {
  const spans = outcomes.filter((outcome) => 'days' in outcome);
  const eventDays = Float64Array.from(
    spans.filter(({ happened }) => happened),
    ({ days }) => days,
  ).sort();
  const longest = spans.reduce((most, { days }) => Math.max(most, days), 0);
  const wanted = Math.max(1, Math.min(MAX_PIECES, Math.floor(eventCount / MIN_EVENTS_PER_PIECE)));
  const cuts = Array.from(
    { length: wanted - 1 },
    (_, at) => eventDays[Math.floor(((at + 1) * eventDays.length) / wanted)],
  );
  const edges = [...new Set([0, ...cuts, longest])];
  const size = edges.length - 1;

  const { hits, exposures } = labelsOf({ base: new Float32Array(size), edges }, outcomes);
  const total = (values: Float32Array, piece: number) =>
    outcomes.reduce((sum, _, at) => sum + values[at * size + piece], 0);
  const base = Float32Array.from({ length: size }, (_, piece) =>
    Math.log((total(hits, piece) + 0.5) / total(exposures!, piece)),
  );
  const places = Array.from(base, (_, piece) => (2 * piece + 1) / size - 1);
  const design = [
    places.map(() => 1),
    places.map((place) => DRIFT.trend * place),
    places.map((place) => DRIFT.bend * (2 * place * place - 1)),
  ];
  return { ...headOf(base, design), edges };
}

function headOf(base: Float32Array, design: number[][]): Head {
  return { base, unitCount: design.length, design: Float32Array.from(design.flat()) };
}

export function labelsOf({ base, edges }: Pick<Head, 'base' | 'edges'>, outcomes: Outcome[]): Labels {
  const size = base.length;
  const hits = new Float32Array(outcomes.length * size);
  const exposures = edges && new Float32Array(hits.length);
  outcomes.forEach((outcome, moment) => {
    if ('options' in outcome) {
      for (const option of outcome.options) hits[moment * size + option] += 1 / outcome.options.length;
      return;
    }
    for (let piece = 0; piece < size && edges![piece] < outcome.days; piece++) {
      exposures![moment * size + piece] = Math.min(outcome.days, edges![piece + 1]) - edges![piece];
      if (outcome.happened && outcome.days <= edges![piece + 1]) hits[moment * size + piece] = 1;
    }
  });
  return { hits, exposures };
}

/** Gives a moment's negative log likelihood, and turns its outputs into the gradient of that. */
export function takeLoss(
  { hits, exposures }: Labels,
  outputs: Float32Array,
  moment: number,
  size: number,
): number {
  const [first, end] = [moment * size, (moment + 1) * size];
  let loss = 0;
  if (exposures) {
    for (let at = first; at < end; at++) {
      const expected = exposures[at] && exposures[at] * Math.exp(outputs[at]);
      loss += expected - hits[at] * outputs[at];
      outputs[at] = expected - hits[at];
    }
    return loss;
  }
  for (let at = first; at < end; at++) loss -= hits[at] * outputs[at];
  loss += normalise(outputs, first, end);
  for (let at = first; at < end; at++) outputs[at] -= hits[at];
  return loss;
}

/** The softmax, in place. It gives the logarithm of what it divided by. */
function normalise(logits: Float32Array, first: number, end: number): number {
  let [largest, sum] = [-Infinity, 0];
  for (let at = first; at < end; at++) largest = Math.max(largest, logits[at]);
  for (let at = first; at < end; at++) sum += logits[at] = Math.exp(logits[at] - largest);
  for (let at = first; at < end; at++) logits[at] /= sum;
  return largest + Math.log(sum);
}

export function chancesOf(logits: Float32Array): Float32Array {
  const chances = logits.slice();
  normalise(chances, 0, chances.length);
  return chances;
}

/** The chance of the event within `days`, given none in the `quietDays` since the last step. The last piece has no end. */
export function riskOf(edges: number[], outputs: Float32Array, quietDays: number, days: number): number {
  let hazard = 0;
  outputs.forEach((output, piece) => {
    const end = piece === outputs.length - 1 ? Infinity : edges[piece + 1];
    hazard +=
      Math.exp(output) * Math.max(0, Math.min(end, quietDays + days) - Math.max(edges[piece], quietDays));
  });
  return -Math.expm1(-hazard);
}
