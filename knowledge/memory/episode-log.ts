import { mix } from '../../ml/compute/random.js';
import { sharedIntegers } from '../../ml/compute/shared-arrays.js';
import type { Chronicle } from '../../ml/episodic/episodes.js';
import type { Triples } from '../../ml/graph/graph.js';
import { TripleList } from '../../ml/graph/triples.js';
import { spanOf, spanOfTime } from '../../store/episodes/time.js';
import type { Store } from '../../store/store.js';
import { namesUsed } from '../inference/snapshot.js';
import { hashOf } from '../inference/name-table.js';
import { type Calendar, chooseCalendar, stepsOf } from './calendar.js';

/** The store's episodes between entities, compactly. Those with a literal are stored and listed, but not learned. */
export interface EpisodeLog {
  /** The position in the change log from before they were read. */
  position: number;
  /** What the numbers in `triples` stand for. */
  names: string[];
  triples: Triples;
  /** [episode], in milliseconds. */
  froms: number[];
  tos: number[];
  /** The first instant of each interval's end. */
  endings: number[];
}

/** What one model version has numbers for. */
export interface MemoryNames {
  entities: string[];
  predicates: string[];
  calendar: Calendar;
}

export async function readEpisodeLog(
  store: Pick<Store, 'logPosition' | 'allEpisodes'>,
  onProgress?: (episodes: number) => void,
): Promise<EpisodeLog> {
  const position = await store.logPosition();
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const list = new TripleList();
  const [froms, tos, endings] = [0, 0, 0].map((): number[] => []);
  for await (const episodes of store.allEpisodes()) {
    for (const { subject, predicate, object, start, end } of episodes) {
      if (typeof object !== 'string') continue;
      const { from, to } = spanOf({ start, end });
      list.push(numberOf(subject), numberOf(predicate), numberOf(object));
      froms.push(from);
      tos.push(to);
      if (end !== null && end !== start) endings.push(spanOfTime(end).from);
    }
    onProgress?.(froms.length);
  }
  return { position, names: [...numbers.keys()], triples: list.finish(), froms, tos, endings };
}

/** The same for the same episodes, in whatever order they were read. */
export function logDigest({
  names,
  triples: { subjects, predicates, objects },
  froms,
  tos,
}: EpisodeLog): string {
  const hashes = names.map(hashOf);
  const hashAt = (i: number) =>
    [hashes[subjects[i]], hashes[predicates[i]], hashes[objects[i]], froms[i] / 1000, tos[i] / 1000].reduce(
      mix,
    );
  return String(subjects.reduce((sum, _, i) => (sum + hashAt(i)) >>> 0, 0));
}

/** Names for a new model. They are sorted, so that either store, filled in any order, trains the same model. */
export function memoryNamesIn({ names, triples, froms, endings }: EpisodeLog): MemoryNames {
  // An end that is still to come, be it planned or a stand-in such as 9999-12-31, must not stretch the record.
  const now = Date.now();
  const instants = froms.concat(endings.filter((ending) => ending <= now));
  return {
    entities: namesUsed(names.length, (number) => names[number], [triples.subjects, triples.objects]).sort(),
    predicates: namesUsed(names.length, (number) => names[number], [triples.predicates]).sort(),
    calendar: chooseCalendar(Float64Array.from(instants), froms.length),
  };
}

/** Leaves out the episodes of other predicates. Entities that `names` lacks are added to it, in order. */
export function encodeLog(log: EpisodeLog, { entities, predicates, calendar }: MemoryNames): Chronicle {
  const { names, triples, froms, tos } = log;
  const named = new Set(entities);
  for (const id of namesUsed(names.length, (number) => names[number], [
    triples.subjects,
    triples.objects,
  ]).sort())
    if (!named.has(id)) entities.push(id);
  const [entityOf, predicateOf] = [entities, predicates].map((list) => {
    const numbers = new Map(list.map((name, number) => [name, number]));
    return Int32Array.from(names, (name) => numbers.get(name) ?? -1);
  });
  const kept = triples.subjects.map((_, i) => i).filter((i) => predicateOf[triples.predicates[i]] >= 0);
  const column = (of: (i: number) => number) => sharedIntegers(kept.map(of));
  const stepsAt = (i: number) => stepsOf(calendar, { from: froms[i], to: tos[i] });
  return {
    hashes: sharedIntegers(entities.map(hashOf)),
    predicateHashes: sharedIntegers(predicates.map(hashOf)),
    stepCount: calendar.stepCount,
    firstStep: calendar.firstStep,
    episodes: {
      subjects: column((i) => entityOf[triples.subjects[i]]),
      predicates: column((i) => predicateOf[triples.predicates[i]]),
      objects: column((i) => entityOf[triples.objects[i]]),
      starts: column((i) => stepsAt(i)[0]),
      ends: column((i) => stepsAt(i)[1]),
    },
  };
}
