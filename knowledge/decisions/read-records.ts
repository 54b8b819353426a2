// The only way from the store into a task: nothing is read but the predicates that the task names.
import { crc32 } from 'node:zlib';
import { mix } from '../../ml/compute/random.js';
import { isUnconfirmed } from '../../store/fills.js';
import type { Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import { episodePredicatesOf, type Task } from './task.js';
import type { Records } from './timeline.js';

type Reader = Knowledge['store'];

/** All that a task may learn from. */
export interface TaskRecords {
  /** In the order of their ids' hashes, so that any first few are a fair sample. */
  entities: Map<string, Records>;
  background: Triple[];
  /** Where the store does not hold what the task says that it does. */
  gaps: string[];
}

const MAX_ENTITIES = 100_000;
const MAX_EPISODES = 2_000_000;
const MAX_BACKGROUND_FACTS = 200_000;
const MAX_EPISODES_PER_FORECAST = 10_000;
const MAX_PER_PREDICATE = 1000;

export const hashOfId = (id: string): number => mix(crc32(id), 0);

/** One entity's records, up to an instant. */
export async function readRecords(store: Reader, task: Task, subject: string, to: number): Promise<Records> {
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

export async function readTaskRecords(store: Reader, task: Task): Promise<TaskRecords> {
  const typed = new Set<string>();
  for await (const batch of store.allEntities())
    for (const { id, types } of batch) if (types.includes(task.entityType)) typed.add(id);
  const sample = Array.from(typed, (id) => ({ id, hash: hashOfId(id) }))
    .sort((a, b) => a.hash - b.hash || (a.id < b.id ? -1 : 1))
    .slice(0, MAX_ENTITIES)
    .map(({ id }) => id);
  const entities = new Map(sample.map((id): [string, Records] => [id, { facts: [], episodes: [] }]));

  const [dated, timeless] = [new Set<string>(), new Set<string>()];
  const wanted = new Set(episodePredicatesOf(task));
  let kept = 0;
  for await (const batch of store.allEpisodes())
    for (const { subject, predicate, object, start } of batch) {
      if (typed.has(subject)) dated.add(predicate);
      if (!wanted.has(predicate) || !entities.get(subject)?.episodes.push({ predicate, object, start }))
        continue;
      for (kept++; kept > MAX_EPISODES; entities.delete(sample.pop()!))
        kept -= entities.get(sample[sample.length - 1])!.episodes.length;
    }

  const background: Triple[] = [];
  for await (const batch of store.allStatements())
    for (const { subject, predicate, object, status, isUnconfirmed } of batch) {
      if (status !== 'stored' || isUnconfirmed) continue;
      if (typed.has(subject)) {
        timeless.add(predicate);
        if (task.static.includes(predicate)) entities.get(subject)?.facts.push({ predicate, object });
      } else if (task.background.includes(predicate) && typeof object === 'string' && !typed.has(object))
        if (background.length < MAX_BACKGROUND_FACTS) background.push({ subject, predicate, object });
    }
  const ordered = background
    .map((fact) => ({ fact, key: tripleKey(fact) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const gaps =
    typed.size === 0
      ? [`no entity has the type ${JSON.stringify(task.entityType)}`]
      : gapsIn(task, dated, timeless, new Set(background.map(({ predicate }) => predicate)));
  return { entities, background: ordered.map(({ fact }) => fact), gaps };
}

function gapsIn(task: Task, dated: Set<string>, timeless: Set<string>, background: Set<string>): string[] {
  const none = `no entity of type ${JSON.stringify(task.entityType)} has`;
  const each = (predicates: string[], problem: (predicate: string) => string | false) =>
    predicates.flatMap((predicate) => {
      const found = problem(predicate);
      return found ? `the predicate ${JSON.stringify(predicate)} ${found}` : [];
    });
  return [
    ...each(
      episodePredicatesOf(task),
      (predicate) =>
        !dated.has(predicate) &&
        `is missing: ${none} an episode of it${timeless.has(predicate) ? ', only timeless facts' : ''}`,
    ),
    // Such facts may have been consolidated from the episodes, later ones included.
    ...each(task.static, (predicate) =>
      dated.has(predicate) && !(task.trusted.includes(predicate) && timeless.has(predicate))
        ? 'has episodes, so its timeless facts may tell the future. List it under "sequence", not "static"'
        : !timeless.has(predicate) && `is missing: ${none} a fact of it`,
    ),
    ...each(
      task.background,
      (predicate) =>
        !background.has(predicate) &&
        `is missing from the background: it links no two entities that are not of type ${JSON.stringify(task.entityType)}`,
    ),
  ];
}
