import type { NoteRecord, Reader } from './backend.js';
import { batchesOf } from './groups.js';
import type { Entity, Predicate, Provenance, SourcedStatement, Statement } from './records.js';

/** A piece of all that a store holds, the same from either kind. */
export type Part =
  | { kind: 'log'; position: number }
  | { kind: 'predicates'; items: Predicate[] }
  | { kind: 'entities'; items: Entity[] }
  | { kind: 'statements'; provenance: Provenance[]; items: Statement[] }
  | { kind: 'notes'; items: NoteRecord[] };

/** A store that does not change while it is read. */
export interface Frozen extends Pick<Reader, 'predicates' | 'logPosition'> {
  entities(): AsyncIterable<Entity[]>;
  /** Equal lists of provenance in one batch should be the same array. */
  statements(): AsyncIterable<SourcedStatement[]>;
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
  for await (const batch of frozen.statements()) {
    const groups = new Map<Provenance[], Statement[]>();
    for (const { subject, predicate, object, status, provenance } of batch) {
      const statement = { subject, predicate, object, status };
      if (!groups.get(provenance)?.push(statement)) groups.set(provenance, [statement]);
    }
    for (const [provenance, group] of groups)
      for (const items of sliced(group)) yield { kind: 'statements', provenance, items };
  }
  for await (const batch of frozen.notes()) for (const items of sliced(batch)) yield { kind: 'notes', items };
}
