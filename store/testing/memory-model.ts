import { isDeepStrictEqual } from 'node:util';
import type {
  Change,
  Entity,
  ListedStatement,
  Provenance,
  SourcedStatement,
  Statement,
  Triple,
} from '../records.js';
import type { PageRequest } from '../store.js';

/** What a store should hold, worked out the slow and obvious way. */
export class MemoryModel {
  statements: SourcedStatement[] = [];
  readonly entities = new Map<string, Entity>();
  readonly predicates = new Set<string>();
  readonly changes: Change[] = [];

  find(triple: Triple): SourcedStatement | undefined {
    return this.statements.find((statement) => isDeepStrictEqual(tripleOf(statement), tripleOf(triple)));
  }

  add(statement: Statement, provenance: Provenance): Statement['status'] | undefined {
    const known = this.find(statement);
    if (!known) {
      this.statements.push({ ...statement, provenance: [provenance] });
      this.changes.push({ kind: statement.status, triple: tripleOf(statement) });
      this.predicates.add(statement.predicate);
      for (const id of [statement.subject, statement.object]) {
        if (typeof id === 'string' && !this.entities.has(id)) this.entities.set(id, { id, types: [] });
      }
    } else if (
      known.status === statement.status &&
      !known.provenance.some(
        ({ source, importId }) => source === provenance.source && importId === provenance.importId,
      )
    ) {
      known.provenance.push(provenance);
    }
    return known?.status;
  }

  remove(triple: Triple): void {
    const known = this.find(triple);
    if (known) this.changes.push({ kind: 'removed', triple: tripleOf(triple) });
    this.statements = this.statements.filter((statement) => statement !== known);
  }

  describe({ id, label, types }: Entity): void {
    const isBare = !this.entities.has(id) && types.length === 0;
    const entity = this.entities.get(id) ?? { id, types: [] };
    if (isBare || (label ?? entity.label) !== entity.label)
      this.changes.push({ kind: 'named', entity: id, label });
    this.entities.set(id, entity);
    if (label !== undefined) entity.label = label;
    for (const type of types) {
      if (entity.types.includes(type)) continue;
      entity.types.push(type);
      this.changes.push({ kind: 'typed', entity: id, type });
    }
  }

  page({
    entity,
    direction,
    predicate,
    neighbour,
    status = 'stored',
    after,
    limit,
    brief,
  }: PageRequest): ListedStatement[] {
    const [subject, object] = direction === 'out' ? [entity, neighbour] : [neighbour, entity];
    const matches = (wanted: string | undefined, part: unknown) => wanted === undefined || wanted === part;
    const compare = (a: Triple, b: Triple) =>
      (object === undefined ? byCodePoint(a.subject, b.subject) : 0) ||
      byCodePoint(a.predicate, b.predicate) ||
      byCodePoint(a.subject, b.subject) ||
      byCodePoint(objectText(a), objectText(b));
    return this.statements
      .filter((fact) => fact.status === status && matches(predicate, fact.predicate))
      .filter((fact) => matches(subject, fact.subject) && matches(object, fact.object))
      .filter((fact) => !after || compare(fact, after) > 0)
      .sort(compare)
      .slice(0, limit)
      .map((fact) => {
        if (!brief) return fact;
        const id = object === undefined ? fact.object : fact.subject;
        const neighbour =
          typeof id === 'string' ? { id, label: this.entities.get(id)!.label ?? id } : undefined;
        return { ...fact, provenance: [], neighbour };
      });
  }
}

export function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

export function tripleOf({ subject, predicate, object }: Triple): Triple {
  return { subject, predicate, object: typeof object === 'string' ? object : { ...object } };
}

function objectText({ object }: Triple): string {
  return typeof object === 'string' ? `entity ${object}` : `literal ${JSON.stringify(Object.values(object))}`;
}
