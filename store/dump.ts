import type { NoteRecord, Reader } from './backend.js';
import { episodeOf } from './episodes/keys.js';
import { batchesOf } from './groups.js';
import type {
  Entity,
  Predicate,
  Provenance,
  SourcedEpisode,
  SourcedStatement,
  Statement,
} from './records.js';

/** A piece of all that a store holds, the same from either kind. */
export type Part =
  | { kind: 'log'; position: number }
  | { kind: 'predicates'; items: Predicate[] }
  | { kind: 'entities'; items: Entity[] }
  | { kind: 'statements'; provenance: Provenance[]; items: Statement[] }
  | { kind: 'episodes'; provenance: Provenance[]; items: Omit<SourcedEpisode, 'provenance'>[] }
  | { kind: 'notes'; items: NoteRecord[] };

/** A store that does not change while it is read. */
export interface Frozen extends Pick<Reader, 'predicates' | 'logPosition'> {
  entities(): AsyncIterable<Entity[]>;
  /** Equal lists of provenance in one batch should be the same array. */
  statements(): AsyncIterable<SourcedStatement[]>;
  episodes(): AsyncIterable<SourcedEpisode[]>;
  notes(): AsyncIterable<NoteRecord[]>;
}

/** So few that a part fits in one string even if every item is at the limits. */
const PART_SIZE = 1000;

const sliced = <Item>(items: Item[]) => batchesOf(items, PART_SIZE);

export async function* partsOf(frozen: Frozen): AsyncIterable<Part> {
  yield { kind: 'log', position: await frozen.logPosition() };
  for (const items of sliced(await frozen.predicates())) yield { kind: 'predicates', items };
  for await (const batch of frozen.entities())
    for (const items of sliced(batch)) yield { kind: 'entities', items };
  for await (const batch of frozen.statements())
    for (const [provenance, group] of byProvenance(batch)) {
      const items = group.map(({ subject, predicate, object, status }) => ({
        subject,
        predicate,
        object,
        status,
      }));
      yield { kind: 'statements', provenance, items };
    }
  for await (const batch of frozen.episodes())
    for (const [provenance, group] of byProvenance(batch)) {
      const items = group.map((episode) => ({ ...episodeOf(episode), isSuperseded: episode.isSuperseded }));
      yield { kind: 'episodes', provenance, items };
    }
  for await (const batch of frozen.notes()) for (const items of sliced(batch)) yield { kind: 'notes', items };
}

function* byProvenance<Item extends { provenance: Provenance[] }>(batch: Item[]) {
  const groups = new Map<Provenance[], Item[]>();
  for (const item of batch) if (!groups.get(item.provenance)?.push(item)) groups.set(item.provenance, [item]);
  for (const [provenance, group] of groups)
    for (const items of sliced(group)) yield [provenance, items] as const;
}
