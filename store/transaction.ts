import type { Writer } from './backend.js';
import { appendChanges } from './change-log.js';
import { flagDigest, toFlagRecord } from './flag-record.js';
import {
  entityProblem,
  predicateCountProblem,
  predicateProblem,
  textProblem,
  tripleProblem,
} from './limits.js';
import { findStatements } from './lookups.js';
import type { Change, Entity, Flag, Predicate, Provenance, Statement, Triple } from './records.js';
import type { StoreError } from './store-error.js';
import type { Transaction } from './store.js';
import { tripleKey } from './triple-key.js';

interface Context {
  writer: Writer;
  changes: Change[];
}

/** Runs `work` on a backend's open transaction, and logs what it changed. */
export async function runTransaction<Result>(
  writer: Writer,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const context: Context = { writer, changes: [] };
  let ended = false;
  // Steps read and then write, so they run one at a time. A failed one fails all that follow, and the commit.
  let lastStep: Promise<unknown> = Promise.resolve();
  const step = <Value>(run: () => Promise<Value>): Promise<Value> =>
    ended ? Promise.reject(new Error('This transaction has ended.')) : (lastStep = lastStep.then(run));

  let result: Result;
  try {
    result = await work({
      statements: (triples) => step(() => findStatements(writer, triples)),
      add: (statements, provenance) => step(() => add(context, statements, provenance)),
      remove: (triples) => step(() => remove(context, triples)),
      describeEntities: (entities) => step(() => describeEntities(context, entities)),
      describePredicates: (predicates) => step(() => describePredicates(context, predicates)),
      replaceFlags: (flags) => step(() => replaceFlags(context, flags)),
    });
  } finally {
    ended = true;
    await Promise.allSettled([lastStep]);
  }
  await lastStep;
  await appendChanges(writer, context.changes);
  return result;
}

async function add(context: Context, statements: readonly Statement[], provenance: Provenance) {
  const { writer, changes } = context;
  refuse(textProblem(provenance.source, 'source') ?? textProblem(provenance.importId, 'import id'));
  for (const statement of statements) refuse(tripleProblem(statement));

  const found = await writer.statements(statements);
  const fresh = new Map<string, Statement>();
  const seconded = new Map<string, Statement>();
  const before = statements.map((statement, index) => {
    const key = tripleKey(statement);
    const known = found[index];
    const status = (known ?? fresh.get(key))?.status;
    if (status === undefined) fresh.set(key, statement);
    else if (known?.status === statement.status && !known.provenance.some(isFrom(provenance))) {
      seconded.set(key, statement);
    }
    return status;
  });

  if (seconded.size > 0) await writer.addProvenance([...seconded.values()], provenance);
  if (fresh.size === 0) return before;

  const entities = new Set<string>();
  const predicates = new Set<string>();
  for (const { subject, predicate, object, status } of fresh.values()) {
    entities.add(subject);
    predicates.add(predicate);
    if (typeof object === 'string') entities.add(object);
    changes.push({ kind: status, triple: { subject, predicate, object } });
  }
  await describePredicates(
    context,
    Array.from(predicates, (id) => ({ id })),
  );
  await writer.ensureEntities([...entities]);
  await writer.insert([...fresh.values()], provenance);
  return before;
}

function isFrom({ source, importId }: Provenance) {
  return (other: Provenance) => other.source === source && other.importId === importId;
}

async function remove({ writer, changes }: Context, triples: readonly Triple[]) {
  const distinct = lastOfEach(triples, tripleKey);
  const known = (await findStatements(writer, distinct)).filter((statement) => statement !== undefined);
  await writer.delete(known);
  await writer.resolveFlags(distinct.map(flagDigest));
  for (const { subject, predicate, object } of known) {
    changes.push({ kind: 'removed', triple: { subject, predicate, object } });
  }
}

async function describeEntities({ writer, changes }: Context, entities: readonly Entity[]) {
  for (const entity of entities) refuse(entityProblem(entity));
  const found = await writer.entities(entities.map(({ id }) => id));
  const merged = new Map<string, { label?: string; types: Set<string> }>();
  for (const [index, { id, label, types }] of entities.entries()) {
    const entity = merged.get(id) ?? { label: found[index]?.label, types: new Set(found[index]?.types) };
    merged.set(id, entity);
    entity.label = label ?? entity.label;
    for (const type of types) {
      if (!entity.types.has(type)) changes.push({ kind: 'typed', entity: id, type });
      entity.types.add(type);
    }
  }
  await writer.putEntities(
    Array.from(merged, ([id, { label, types }]) => ({ id, label, types: [...types] })),
  );
}

async function describePredicates({ writer }: Context, predicates: readonly Predicate[]) {
  const labels = new Map<string, string | undefined>();
  for (const predicate of predicates) {
    refuse(predicateProblem(predicate));
    labels.set(predicate.id, predicate.label ?? labels.get(predicate.id));
  }
  refuse(
    predicateCountProblem(await writer.putPredicates(Array.from(labels, ([id, label]) => ({ id, label })))),
  );
}

async function replaceFlags({ writer }: Context, flags: readonly Flag[]) {
  const found = await findStatements(
    writer,
    flags.map(({ triple }) => triple),
  );
  const records = flags.filter((_, index) => found[index]?.status === 'stored').map(toFlagRecord);
  await writer.replaceFlags(lastOfEach(records, ({ digest }) => digest));
}

function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function refuse(problem: StoreError | undefined): void {
  if (problem) throw problem;
}
