import { latestStart } from '../../ml/episodic/history.js';
import { recall, similarities } from '../../ml/episodic/recall.js';
import { forwardSlot } from '../../ml/graph/graph.js';
import { type BelievedEpisode, storedEpisode } from '../episodes/episode.js';
import { parseArgument } from '../episodes/parse-time.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { checkPageSize } from '../sizes.js';
import { spanOfSteps, stepOf, timesOf } from './calendar.js';
import type { LiveMemory } from './live-memory.js';

/** A step that has a vector. */
export interface Moment {
  memory: LiveMemory;
  step: number;
  start: string;
  end: string;
  /** To the moment that it was found from. */
  similarity?: number;
}

const momentAt = (memory: LiveMemory, step: number): Moment => ({
  memory,
  step,
  ...timesOf(memory.calendar, step),
});

/** The moment in which a time begins. */
export async function findMoment({ inference }: Knowledge, time: string): Promise<Moment | undefined> {
  const { from } = parseArgument('time', time);
  const memory = await inference.memory?.();
  if (!memory) return undefined;
  const step = stepOf(memory.calendar, from);
  return step >= 0 && step < memory.calendar.stepCount ? momentAt(memory, step) : undefined;
}

/** The triples that a moment's vector decodes into, strongest first. Those not on record then are predictions. */
export async function recallMoment(
  { store, pause }: Knowledge,
  { memory, step }: Moment,
  first: number,
): Promise<BelievedEpisode[]> {
  await pause?.();
  const triples = recall(
    memory.line.arena,
    memory.memory.recollection,
    memory.history,
    step,
    checkPageSize(first),
  );
  const during = spanOfSteps(memory.calendar, step);
  const stored = await store.episodePages(
    triples.map((triple) => ({ ...memory.linkOf(...triple), ...during, limit: 1 })),
  );
  const vantage = memory.vantageOf(step);
  return triples.flatMap(([entity, predicate, object], i) =>
    stored[i].length > 0 || !vantage
      ? stored[i].map(storedEpisode)
      : memory.answer({ ...vantage, entity, slot: forwardSlot(predicate) }, object),
  );
}

/** The moments whose vectors are most like this one's, among those more than `apart` steps away. */
export async function similarMoments(
  { pause }: Knowledge,
  { memory, step }: Moment,
  first: number,
  apart: number,
): Promise<Moment[]> {
  checkPageSize(first);
  if (apart < 0) throw new Refusal('bad-input', `apart must be 0 or more, not ${apart}.`);
  await pause?.();
  const cosines = similarities(memory.line.arena, memory.memory.recollection, step);
  const found: Moment[] = [];
  for (const other of [...cosines.keys()].sort((a, b) => cosines[b] - cosines[a])) {
    if (found.length === first) break;
    // A step in which nothing starts has only what its neighbours lent it.
    if (Math.abs(other - step) > apart && latestStart(memory.history, other) === other)
      found.push({ ...momentAt(memory, other), similarity: cosines[other] });
  }
  return found;
}
