// Rules with time, counted for each predicate p:
//   sequences: q(x, y) or q(y, x), and within a band of steps before or after it, p(x, y);
//   rhythms: p(x, y), and exactly so many steps later, p(x, y) again.
import { type Random, randomBelow, shuffle } from '../compute/random.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import { forwardSlot, isForward, predicateOf } from '../graph/graph.js';
import { confidenceOf } from '../paths/path-rules.js';
import { lagBetween } from './episodes.js';
import { type History, Timeline } from './history.js';

/** The longest lag of each band after the body. The bands before it mirror these. */
const BAND_LIMITS = [0, 1, 3, 7, 15, 31, 127, 511];
export const MAX_LAG = BAND_LIMITS.at(-1)!;
const SAME_STEP = BAND_LIMITS.length - 1;
export const BANDS = 2 * SAME_STEP + 1;
const DISTANCE_OF_LAG = Uint8Array.from({ length: MAX_LAG + 1 }, (_, lag) =>
  BAND_LIMITS.findIndex((limit) => lag <= limit),
);

/** The lag must be within `MAX_LAG` either way. */
export const bandOf = (lag: number): number =>
  lag < 0 ? SAME_STEP - DISTANCE_OF_LAG[-lag] : SAME_STEP + DISTANCE_OF_LAG[lag];

/** A band's lags, from the nearest to the furthest. */
export function lagsOf(band: number): [nearest: number, furthest: number] {
  const [distance, sign] = [Math.abs(band - SAME_STEP), Math.sign(band - SAME_STEP)];
  return distance === 0 ? [0, 0] : [sign * (BAND_LIMITS[distance - 1] + 1), sign * BAND_LIMITS[distance]];
}

export interface TimeRules {
  /** [predicate] → its first sequence. */
  firstSequences: Int32Array;
  /** [sequence] → slot × BANDS + band, with the body's slot as the subject sees it. */
  bodies: Int32Array;
  /** [sequence] → the sampled episodes of the body that had the predicate within the band. */
  hits: Int32Array;
  /** [body] → the sampled episodes for which the band lies within the record. */
  cases: Int32Array;
  /** [predicate × gap] → the episodes that next came after this gap, and those that were still waiting for it. */
  returns: Int32Array;
  waits: Int32Array;
}

/** For each slot: the episodes to sample, and the pairs of episodes to look at. */
const MAX_BODIES = 4000;
const MAX_PAIRS = 2e6;

export function mineTimeRules(history: History, stepCount: number, random: Random): TimeRules {
  return { ...mineSequences(history, stepCount, random), ...mineRhythms(history, stepCount) };
}

function mineSequences(history: History, stepCount: number, random: Random) {
  const { owners, partners, slots, starts, ends, slotCount } = history;
  const timeline = new Timeline(history);
  const cases = sharedIntegers(slotCount * BANDS);
  const found = Array.from({ length: slotCount / 2 }, (): [body: number, hits: number][] => []);
  /** [predicate × band] */
  const hits = new Int32Array((slotCount / 2) * BANDS);
  const lastHitBy = new Int32Array(hits.length).fill(-1);
  const nearestLags = Array.from({ length: BANDS }, (_, band) => lagsOf(band)[0]);

  for (let slot = 0; slot < slotCount; slot++) {
    const heads: number[] = [];
    let pairs = 0;
    for (const body of shuffle(timeline.ofSlot(slot).list().slice(), random).subarray(0, MAX_BODIES)) {
      if (pairs > MAX_PAIRS) break;
      const { edges, first, last } = timeline.ofPair(owners[body], partners[body]);
      pairs += last - first;
      // Within an interval, one of its steps stands for it, so that a confidence is one for a single step.
      const during =
        starts[body] +
        randomBelow(Math.max(0, Math.min(ends[body], stepCount - 1) - starts[body]) + 1, random);
      for (let place = first; place < last; place++) {
        const other = edges[place];
        const lag = lagBetween(starts[body], ends[body], starts[other], ends[other]);
        if (!isForward(slots[other]) || other >> 1 === body >> 1 || Math.abs(lag) > MAX_LAG) continue;
        if (lag === 0 && (during < starts[other] || during > ends[other])) continue;
        const head = predicateOf(slots[other]) * BANDS + bandOf(lag);
        if (lastHitBy[head] === body) continue;
        lastHitBy[head] = body;
        if (hits[head]++ === 0) heads.push(head);
      }
      nearestLags.forEach((lag, band) => {
        const isOnRecord = lag > 0 ? ends[body] + lag < stepCount : lag === 0 || starts[body] + lag >= 0;
        cases[slot * BANDS + band] += Number(isOnRecord);
      });
    }
    for (const head of heads) {
      const body = slot * BANDS + (head % BANDS);
      found[Math.floor(head / BANDS)].push([body, Math.min(hits[head], cases[body])]);
      hits[head] = 0;
    }
  }
  let count = 0;
  const sequences = found.flat();
  return {
    firstSequences: sharedIntegers([0, ...found.map(({ length }) => (count += length))]),
    bodies: sharedIntegers(sequences.map(([body]) => body)),
    hits: sharedIntegers(sequences.map(([, own]) => own)),
    cases,
  };
}

const GAPS = MAX_LAG + 1;

function mineRhythms(history: History, stepCount: number) {
  const { owners, partners, starts, ends, slotCount, entityCount } = history;
  const [returns, waits] = [0, 0].map(() => sharedIntegers((slotCount / 2) * GAPS));
  const timeline = new Timeline(history);
  for (let predicate = 0; predicate < slotCount / 2; predicate++) {
    const at = predicate * GAPS;
    const waitFor = (gap: number) => gap > 0 && waits[at + Math.min(gap, MAX_LAG)]++;
    /** [pair] → the last step in which it held. */
    const latest = new Map<number, number>();
    for (const edge of timeline.ofSlot(forwardSlot(predicate)).list()) {
      const pair = owners[edge] * entityCount + partners[edge];
      const before = latest.get(pair) ?? starts[edge];
      const gap = starts[edge] - before;
      if (gap > 0 && gap <= MAX_LAG) returns[at + gap]++;
      waitFor(gap);
      latest.set(pair, Math.max(before, ends[edge]));
    }
    for (const end of latest.values()) waitFor(stepCount - 1 - end);
    for (let gap = MAX_LAG - 1; gap > 0; gap--) waits[at + gap] += waits[at + gap + 1];
  }
  return { returns, waits };
}

export function rhythmOf({ returns, waits }: TimeRules, predicate: number, gap: number) {
  return gap > MAX_LAG
    ? { hits: 0, cases: 0 }
    : { hits: returns[predicate * GAPS + gap], cases: waits[predicate * GAPS + gap] };
}

const WIDTHS = Array.from({ length: BANDS }, (_, band) => Math.abs(lagsOf(band)[1] - lagsOf(band)[0]) + 1);

/** One predicate's sequences, spread out for looking up. */
export class SequenceTable {
  /** [body] */
  readonly hits: Int32Array;
  /** [body] → the rule's confidence for each step of its band. */
  readonly rates: Float32Array;
  #predicate = -1;

  constructor(readonly rules: TimeRules) {
    this.hits = new Int32Array(rules.cases.length);
    this.rates = new Float32Array(rules.cases.length);
  }

  turnTo(predicate: number): void {
    if (predicate === this.#predicate) return;
    const { firstSequences, bodies, hits, cases } = this.rules;
    for (let i = firstSequences[this.#predicate]; i < firstSequences[this.#predicate + 1]; i++)
      this.hits[bodies[i]] = this.rates[bodies[i]] = 0;
    this.#predicate = predicate;
    for (let i = firstSequences[predicate]; i < firstSequences[predicate + 1]; i++) {
      this.hits[bodies[i]] = hits[i];
      this.rates[bodies[i]] = confidenceOf(hits[i], cases[bodies[i]]) / WIDTHS[bodies[i] % BANDS];
    }
  }
}

/** The body that an edge matches, in a question about `asked`. Both slots are as the entity asked about sees them. */
export const bodyOf = (slot: number, asked: number, lag: number): number =>
  (slot ^ (asked & 1)) * BANDS + bandOf(Math.max(-MAX_LAG, Math.min(MAX_LAG, lag)));

/** The sequences within one step that are at least this sure. */
export function sureSequences({ firstSequences, bodies, hits, cases }: TimeRules, leastConfidence: number) {
  const sure: { body: number; head: number; confidence: number }[] = [];
  for (let predicate = 0; predicate < firstSequences.length - 1; predicate++) {
    for (let i = firstSequences[predicate]; i < firstSequences[predicate + 1]; i++) {
      const confidence = confidenceOf(hits[i], cases[bodies[i]]);
      if (bodies[i] % BANDS === SAME_STEP && confidence >= leastConfidence)
        sure.push({ body: Math.floor(bodies[i] / BANDS), head: forwardSlot(predicate), confidence });
    }
  }
  return sure;
}

/** [predicate] → the best confidence that any rule has of it for a single step. */
export function surestConfidences(rules: TimeRules): number[] {
  const { returns, waits } = rules;
  const surest = Array.from({ length: returns.length / GAPS }, () => 0);
  const offer = (predicate: number, confidence: number) =>
    (surest[predicate] = Math.max(surest[predicate], confidence));
  for (const { head, confidence } of sureSequences(rules, 0)) offer(predicateOf(head), confidence);
  returns.forEach((hits, at) => offer(Math.floor(at / GAPS), confidenceOf(hits, waits[at])));
  return surest;
}
