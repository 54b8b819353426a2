import { inverse, isForward } from '../graph/graph.js';
import { TopItems } from '../scorer/top-items.js';
import { type History, Timeline } from './history.js';
import { centreOf, type Question } from './question.js';
import { BANDS, bodyOf, type TimeRules } from './time-rules.js';

const EPISODES_READ = 256;

/** For a question that names no predicate: the slots, in its direction, that the rules most expect of the entity. */
export function likelySlots(history: History, rules: TimeRules, question: Question, count: number): number[] {
  const { entity, slot: direction, step, known } = question;
  const timeline = new Timeline(history);
  timeline.known = known;
  const matches = new Float64Array(history.slotCount * BANDS);
  for (const edge of timeline.ofEntity(entity).near(centreOf(question), EPISODES_READ).list()) {
    const lag = timeline.lagOf(edge, step);
    matches[bodyOf(history.slots[edge], direction, lag)] += 1 / (1 + Math.abs(lag));
  }
  const top = new TopItems(count);
  const { firstSequences, bodies, hits, cases } = rules;
  for (let forward = 0; forward < history.slotCount; forward += 2) {
    const slot = isForward(direction) ? forward : inverse(forward);
    let promise = 1e-4 * timeline.ofRole(entity, slot).length + 1e-12 * timeline.ofSlot(slot).length;
    for (let i = firstSequences[forward / 2]; i < firstSequences[forward / 2 + 1]; i++)
      promise += (matches[bodies[i]] * hits[i]) / (cases[bodies[i]] + 1);
    top.offer(slot, promise);
  }
  return top.items();
}
