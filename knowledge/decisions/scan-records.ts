// What tasks learn from. Nothing is kept but the predicates that a task names.
import { crc32 } from 'node:zlib';
import { mix } from '../../ml/compute/random.js';
import type { Episode, Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import { episodePredicatesOf, type Task } from './task.js';
import type { Records } from './timeline.js';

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

/** Settles an entity's place in the sample, and its fold. */
export const hashOfId = (id: string): number => mix(crc32(id), 0);

/** Each task's records, from one pass over the store. */
export async function scanRecords(store: Knowledge['store'], tasks: readonly Task[]): Promise<TaskRecords[]> {
  const ofType = new Map(tasks.map(({ entityType }) => [entityType, new Set<string>()]));
  for await (const batch of store.allEntities())
    for (const { id, types } of batch) for (const type of types) ofType.get(type)?.add(id);

  const collectors = tasks.map((task) => collectorFor(task, ofType.get(task.entityType)!));
  for await (const batch of store.allEpisodes()) for (const own of collectors) own.addEpisodes(batch);
  for await (const batch of store.allStatements()) {
    const facts = batch.filter(({ status, isUnconfirmed }) => status === 'stored' && !isUnconfirmed);
    for (const own of collectors) own.addFacts(facts);
  }
  return collectors.map((own) => own.finish());
}

/** `typed` holds the entities of the task's type. */
function collectorFor(task: Task, typed: Set<string>) {
  const sample = Array.from(typed, (id) => ({ id, hash: hashOfId(id) }))
    .sort((a, b) => a.hash - b.hash || (a.id < b.id ? -1 : 1))
    .slice(0, MAX_ENTITIES)
    .map(({ id }) => id);
  const entities = new Map(sample.map((id): [string, Records] => [id, { facts: [], episodes: [] }]));
  const [dated, timeless] = [new Set<string>(), new Set<string>()];
  const wanted = new Set(episodePredicatesOf(task));
  let kept = 0;
  const background: Triple[] = [];

  return {
    addEpisodes(episodes: Episode[]): void {
      for (const { subject, predicate, object, start } of episodes) {
        if (typed.has(subject)) dated.add(predicate);
        if (!wanted.has(predicate) || !entities.get(subject)?.episodes.push({ predicate, object, start }))
          continue;
        for (kept++; kept > MAX_EPISODES; entities.delete(sample.pop()!))
          kept -= entities.get(sample[sample.length - 1])!.episodes.length;
      }
    },

    addFacts(facts: Triple[]): void {
      for (const { subject, predicate, object } of facts) {
        if (typed.has(subject)) {
          timeless.add(predicate);
          if (task.static.includes(predicate)) entities.get(subject)?.facts.push({ predicate, object });
        } else if (task.background.includes(predicate) && typeof object === 'string' && !typed.has(object))
          if (background.length < MAX_BACKGROUND_FACTS) background.push({ subject, predicate, object });
      }
    },

    finish(): TaskRecords {
      const ordered = background
        .map((fact) => ({ fact, key: tripleKey(fact) }))
        .sort((a, b) => (a.key < b.key ? -1 : 1));
      const gaps =
        typed.size === 0
          ? [`no entity has the type ${JSON.stringify(task.entityType)}`]
          : gapsIn(task, dated, timeless, new Set(background.map(({ predicate }) => predicate)));
      return { entities, background: ordered.map(({ fact }) => fact), gaps };
    },
  };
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
