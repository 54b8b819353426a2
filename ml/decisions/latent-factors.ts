// The served facts' model has seen outcomes and the future, so a task learns factors of its own. It keeps no vector
// for a case: that is worked out at each step from what is known by then.
import { factorSettingsFor } from '../factors/factor-settings.js';
import { buildGraph, forwardSlot, inverse, type Triples } from '../graph/graph.js';
import { countOf, TripleList } from '../graph/triples.js';
import type { Run } from '../run.js';
import { paces } from '../training/schedule.js';
import { trainBlind } from '../training/train-factors.js';
import type { Encoding } from './encoding.js';
import type { Case, Observation } from './history.js';
import { standardise } from './scale.js';

export const LATENT_DIMENSIONS = 16;
/** An amount is linked to one of this many ranges, each a standard deviation wide. */
const RANGES = 4;
const MAX_CASES = 5000;
const EPOCHS = 12;
/** Of a case's vector, which gives it about the say of four other inputs. */
const VECTOR_LENGTH = 2;

export interface LatentFactors {
  /** [input × range, then symbol × dimensions] */
  things: Float32Array;
  /** [slot × dimensions] */
  slots: Float32Array;
}

/** Facts between symbols, such as which drug treats what. Their predicates are numbered from 0. */
export interface Background {
  triples: Triples;
  predicateCount: number;
  symbolCount: number;
}

const rangeOf = (input: number, level: number) =>
  input * RANGES + Math.max(0, Math.min(RANGES - 1, Math.floor(level + RANGES / 2)));

/** Factorises the background, and what was known of each case at its first moment: no outcome, and nothing later. */
export async function learnLatentFactors(
  run: Run,
  { inputs }: Encoding,
  cases: Case[],
  { triples, predicateCount, symbolCount }: Background,
): Promise<LatentFactors | undefined> {
  const firstSymbol = inputs.length * RANGES;
  const firstCase = firstSymbol + symbolCount;
  const sample = cases.slice(0, MAX_CASES);
  const list = new TripleList();
  for (let i = 0; i < countOf(triples); i++) {
    const [subject, object] = [firstSymbol + triples.subjects[i], firstSymbol + triples.objects[i]];
    list.push(subject, inputs.length + triples.predicates[i], object);
  }
  sample.forEach((own, at) => {
    for (const { input, value } of openingOf(own)) {
      const { kind, scale } = inputs[input];
      if (kind === 'symbol') list.push(firstCase + at, input, firstSymbol + value);
      if (kind === 'amount') list.push(firstCase + at, input, rangeOf(input, standardise(scale!, value)));
    }
  });
  const graph = buildGraph(list.finish(), firstCase + sample.length, inputs.length + predicateCount);
  if (graph.neighbours.length === 0) return undefined;

  const { arena } = run.team;
  using _ = arena.scope();
  const settings = { ...factorSettingsFor(graph, 'distmult', 'rough'), dimensions: LATENT_DIMENSIONS };
  const plan = paces(Math.min(EPOCHS, settings.epochs));
  const { entities, tables } = await trainBlind(run, 'Training latent factors', settings, graph, plan);
  const things = arena.floats(entities).slice(0, firstCase * LATENT_DIMENSIONS);
  const slots = new Float32Array(2 * inputs.length * LATENT_DIMENSIONS).fill(1);
  const learned = arena.floats(tables[0]);
  // An input that no opening has learned no slot, and takes its symbols' vectors as they are.
  for (const slot of new Set(graph.slots))
    if (slot < 2 * inputs.length)
      slots.set(
        learned.subarray(slot * LATENT_DIMENSIONS, (slot + 1) * LATENT_DIMENSIONS),
        slot * LATENT_DIMENSIONS,
      );
  return { things, slots };
}

/** What is known of a case by the time of its first moment, before any decision of that time. */
function openingOf({ history, moments }: Case): Observation[] {
  const start = history.steps[moments[0].step].day;
  const known = history.steps.filter(({ day, isDecision }) => day < start || (day === start && !isDecision));
  return [...history.facts, ...known.flatMap(({ observations }) => observations)];
}

/** Follows a case's vector through its history. It is `vectorEstimator`'s sum of queries, kept up step by step. */
export function latentTracker({ things, slots }: LatentFactors, inputCount: number) {
  const sums = new Float32Array(inputCount * LATENT_DIMENSIONS);
  const members = Array.from({ length: inputCount }, () => new Set<number>());
  const total = new Float32Array(LATENT_DIMENSIONS);

  function link(input: number, thing: number) {
    members[input].add(thing);
    const slot = inverse(forwardSlot(input)) * LATENT_DIMENSIONS;
    for (let i = 0; i < LATENT_DIMENSIONS; i++)
      sums[input * LATENT_DIMENSIONS + i] += things[thing * LATENT_DIMENSIONS + i] * slots[slot + i];
  }

  return {
    addSymbol(input: number, symbol: number) {
      const thing = inputCount * RANGES + symbol;
      if (!members[input].has(thing)) link(input, thing);
    },
    setLevel(input: number, level: number) {
      if (members[input].has(rangeOf(input, level))) return;
      members[input].clear();
      sums.fill(0, input * LATENT_DIMENSIONS, (input + 1) * LATENT_DIMENSIONS);
      link(input, rangeOf(input, level));
    },
    write(row: Float32Array, first: number) {
      total.fill(0);
      for (let input = 0; input < inputCount; input++) {
        const share = 1 / Math.sqrt(members[input].size || 1);
        for (let i = 0; i < LATENT_DIMENSIONS; i++) total[i] += share * sums[input * LATENT_DIMENSIONS + i];
      }
      const length = Math.sqrt(total.reduce((sum, value) => sum + value * value, 0)) || 1;
      for (let i = 0; i < LATENT_DIMENSIONS; i++) row[first + i] = (VECTOR_LENGTH * total[i]) / length;
    },
  };
}
