import { inverse, predicateOf } from '../graph/graph.js';
import { confidenceOf } from '../paths/path-rules.js';
import { keepTopThree, stretch } from '../scorer/feature-layout.js';
import { OPEN } from './episodes.js';
import {
  BACKWARD,
  closenessOf,
  END,
  GROUP,
  logCount,
  MAX_DISTANCE,
  NEARNESS,
  ONWARD,
  PAIR,
  RADII,
  REVERSED,
  SAME,
} from './feature-layout.js';
import type { Timeline } from './history.js';
import { centreOf, type Question } from './question.js';
import { bodyOf, rhythmOf, type SequenceTable } from './time-rules.js';

/** How many of an end's latest episodes in a role are checked for whether they still hold. */
const HOLDERS_CHECKED = 8;
/** Of a pair with more episodes than this, the nearest are looked at. */
export const MAX_PAIR_EPISODES = 1024;
const NEAR_LAG = 7;

/** How busy one end is, in any role and in `slot`. */
export function writeEndFeatures(
  row: Float64Array,
  at: number,
  timeline: Timeline,
  question: Question,
  entity: number,
  slot: number,
): void {
  const centre = centreOf(question);
  writeActivity(row, at + END.episodes, timeline.ofEntity(entity), centre);
  writeActivity(row, at + END.inRole, timeline.ofRole(entity, slot), centre);
  const last = timeline.placeOf(centre + 1);
  let holding = 0;
  for (let place = Math.max(timeline.first, last - HOLDERS_CHECKED); place < last; place++)
    if (timeline.endOf(timeline.edges[place]) >= question.step) holding++;
  row[at + END.holdingInRole] = logCount(holding);
}

function writeActivity(row: Float64Array, at: number, timeline: Timeline, centre: number): void {
  const { edges, first, last, history } = timeline;
  if (first === last) return;
  row[at++] = logCount(last - first);
  for (const radius of RADII) row[at++] = logCount(timeline.count(centre - radius, centre + radius));
  const [before, after] = [timeline.placeOf(centre) - 1, timeline.placeOf(centre + 1)];
  if (before >= first) row[at] = closenessOf(centre - history.starts[edges[before]]);
  if (after < last) row[at + 1] = closenessOf(history.starts[edges[after]] - centre);
}

/** How busy the predicate is, which also shows where the record ends. */
export function writeQuestionFeatures(row: Float64Array, timeline: Timeline, question: Question): void {
  const centre = centreOf(question);
  timeline.ofSlot(question.slot);
  row[PAIR.predicateEpisodes] = logCount(timeline.length);
  row[PAIR.predicateNow] = logCount(timeline.count(centre, centre));
  row[PAIR.predicateBefore] = logCount(timeline.count(centre - NEAR_LAG, centre - 1));
  row[PAIR.predicateAfter] = logCount(timeline.count(centre + 1, centre + NEAR_LAG));
  row[PAIR.horizon] = logCount(question.step - centre);
}

const GROUPS = [SAME, ONWARD, BACKWARD, REVERSED];

/** What the episodes between the two ends say, by their nearness and by the rules. */
export function writePairFeatures(
  row: Float64Array,
  timeline: Timeline,
  sequences: SequenceTable,
  question: Question,
  answer: number,
): void {
  const { entity, slot, step } = question;
  const centre = centreOf(question);
  const { edges, first, last, history } = timeline.ofPair(entity, answer).near(centre, MAX_PAIR_EPISODES);
  if (first === last) return;
  /** The lags of the triple's own last two episodes before the step, and of its first after. */
  let [previous, latest, next] = [OPEN, OPEN, OPEN];
  for (let place = first; place < last; place++) {
    const edge = edges[place];
    const own = history.slots[edge];
    const lag = timeline.lagOf(edge, step);
    const fromCentre = timeline.lagOf(edge, centre);
    tally(row, (own ^ slot) & 1 ? BACKWARD : ONWARD, fromCentre);
    if (own === inverse(slot)) tally(row, REVERSED, fromCentre);
    if (own === slot) {
      tally(row, SAME, fromCentre);
      if (lag < 0) next = Math.min(next, -lag);
      else if (lag < latest) [previous, latest] = [latest, lag];
    }
    const rate = sequences.rates[bodyOf(own, slot, lag)];
    if (lag === 0) {
      keepTopThree(row, PAIR.ruleNow, rate);
      row[PAIR.rulesNow] += rate;
    } else {
      const best = Math.abs(lag) <= NEAR_LAG ? PAIR.ruleNear : PAIR.ruleFar;
      row[best] = Math.max(row[best], rate);
      row[best + 1] += rate;
    }
  }
  row[PAIR.meanRule] = (row[PAIR.rulesNow] + row[PAIR.rulesNear] + row[PAIR.rulesFar]) / (last - first);
  // Rates over wide bands are tiny, so they are spread out further.
  for (const column of [PAIR.ruleFar, PAIR.rulesFar, PAIR.meanRule]) row[column] *= 10;
  row[PAIR.rhythmBefore] = rhythmAt(sequences, slot, latest);
  row[PAIR.rhythmAfter] = rhythmAt(sequences, slot, next);
  for (let column = PAIR.ruleNow; column <= PAIR.rhythmAfter; column++) row[column] &&= stretch(row[column]);
  if (previous < OPEN) row[PAIR.dueness] = likeness(latest, previous - latest);
  if (latest < OPEN && next < OPEN) row[PAIR.dueness] = Math.max(row[PAIR.dueness], likeness(latest, next));
  for (const at of GROUPS) {
    for (let column = at; column <= at + GROUP.far; column++) row[column] &&= Math.log1p(4 * row[column]);
  }
}

function tally(row: Float64Array, at: number, lag: number): void {
  const distance = Math.min(Math.abs(lag), MAX_DISTANCE);
  row[at + GROUP.count]++;
  row[at + GROUP.close] += NEARNESS[0][distance];
  row[at + GROUP.near] += NEARNESS[1][distance];
  row[at + GROUP.far] += NEARNESS[2][distance];
  if (lag === 0) row[at + GROUP.now]++;
  else {
    const column = at + (lag > 0 ? GROUP.closenessBefore : GROUP.closenessAfter);
    row[column] = Math.max(row[column], closenessOf(Math.abs(lag)));
  }
}

function rhythmAt({ rules }: SequenceTable, slot: number, gap: number): number {
  const { hits, cases } = rhythmOf(rules, predicateOf(slot), gap);
  return confidenceOf(hits, cases);
}

/** High where two gaps are alike, and the more so the longer they are. */
const likeness = (gap: number, other: number) => logCount(gap) / (1 + Math.abs(gap - other));
