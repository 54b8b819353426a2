// What a forecast goes by. Nothing is read but the predicates that the task names.
import { isUnconfirmed } from '../../store/fills.js';
import type { Knowledge } from '../knowledge.js';
import { episodePredicatesOf, type Task } from './task.js';
import type { Records } from './timeline.js';

const MAX_EPISODES_PER_FORECAST = 10_000;
const MAX_PER_PREDICATE = 1000;

/** One entity's records, up to an instant. */
export async function readRecords(
  store: Knowledge['store'],
  task: Task,
  subject: string,
  to: number,
): Promise<Records> {
  const predicates = episodePredicatesOf(task);
  const wanted = new Set(predicates);
  const latest = { subject, to, newestFirst: true };
  const [facts, [episodes]] = await Promise.all([
    store.pages(
      task.static.map((predicate) => ({
        entity: subject,
        direction: 'out',
        predicate,
        limit: MAX_PER_PREDICATE,
      })),
    ),
    store.episodePages([{ ...latest, limit: MAX_EPISODES_PER_FORECAST }]),
  ]);
  return {
    facts: facts.flat().filter((fact) => !isUnconfirmed(fact)),
    // In a very long record, a flood of one predicate must not hide the others.
    episodes:
      episodes.length < MAX_EPISODES_PER_FORECAST
        ? episodes.filter(({ predicate }) => wanted.has(predicate))
        : (
            await store.episodePages(
              predicates.map((predicate) => ({ ...latest, predicate, limit: MAX_PER_PREDICATE })),
            )
          ).flat(),
  };
}
