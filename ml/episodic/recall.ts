import type { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import { predicateOf } from '../graph/graph.js';
import { TopItems } from '../scorer/top-items.js';
import { type History, Timeline } from './history.js';
import type { Recollection } from './question.js';
import { HOLDS, timeRow } from './timed-factors.js';
import { TimedLogits, type TimeMixture } from './timed-logits.js';

/** In a longer history, the triples of only this many episodes are tried: those nearest in time. */
const EPISODES_TRIED = 200_000;

/** Decodes a step's vector: of the triples that were ever seen, those that it raises most above their usual. */
export function recall(
  arena: Arena,
  { vectors, stepCount }: Required<Recollection>,
  history: History,
  step: number,
  count: number,
): [subject: number, predicate: number, object: number][] {
  using _ = arena.scope();
  const { owners, partners, slots, slotCount, entityCount } = history;
  const mixture: TimeMixture = [
    [timeRow(stepCount, HOLDS, step), 1],
    [timeRow(stepCount, HOLDS), -1],
  ];
  const logits = new TimedLogits(arena, vectors.factors);
  const timeline = new Timeline(history);
  const share = Math.min(1, (2 * EPISODES_TRIED) / owners.length);
  const top = new TopItems(Math.max(1, count));
  for (let slot = 0; slot < slotCount; slot += 2) {
    const tried = new Set<number>();
    logits.turnTo(slot, mixture);
    timeline.ofSlot(slot);
    for (const edge of timeline.near(step, Math.ceil(share * timeline.length)).list()) {
      const [subject, object] = [owners[edge], partners[edge]];
      const pair = subject * entityCount + object;
      if (tried.has(pair) || !vectors.isTrained[subject] || !vectors.isTrained[object]) continue;
      tried.add(pair);
      top.offer(edge, logits.ask(subject).of(object));
    }
  }
  return top
    .items()
    .slice(0, count)
    .map((edge) => [owners[edge], predicateOf(slots[edge]), partners[edge]]);
}

/** [step] → the cosine of its vector with this step's, once their mean is taken from both. */
export function similarities(
  arena: Arena,
  { vectors, stepCount }: Required<Recollection>,
  step: number,
): number[] {
  using _ = arena.scope();
  const { kernels } = arena;
  const times = vectors.factors.tables[2];
  const [own, other] = [0, 0].map(() => arena.allocate(1, times.columns).at);
  function centre(out: number, at: number): number {
    kernels.copy(out, rowOf(times, timeRow(stepCount, HOLDS, at)), times.columns);
    kernels.addScaled(out, rowOf(times, timeRow(stepCount, HOLDS)), -1, times.columns);
    return Math.sqrt(kernels.dot(out, out, times.columns)) || 1;
  }
  const length = centre(own, step);
  return Array.from({ length: stepCount }, (_, at) => {
    const lengths = length * centre(other, at);
    return kernels.dot(own, other, times.columns) / lengths;
  });
}
