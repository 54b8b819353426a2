import type { Purger, Writer } from './backend.js';
import { appendChanges, appendGap } from './change-log.js';
import { updateDays } from './episodes/day-counts.js';
import { findEpisodes } from './episodes/find.js';
import { type EpisodeContext as Context, reviseEpisodes } from './episodes/revise.js';
import { erase } from './erase.js';
import { isFill, isUnconfirmed } from './fills.js';
import { groupBy } from './groups.js';
import { predicatesOf } from './ids-of.js';
import {
  entityProblem,
  episodeProblem,
  idProblem,
  predicateCountProblem,
  predicateProblem,
  textProblem,
  tripleProblem,
} from './limits.js';
import { findEntities, findStatements } from './lookups.js';
import { findNotePage, findNotes, noteDigest, noteFilter, putNotes } from './notes.js';
import type {
  Entity,
  Episode,
  Predicate,
  Provenance,
  SourcedEpisode,
  SourcedStatement,
  Statement,
  Triple,
} from './records.js';
import { countImports, updateFlags, updateImports } from './shelves.js';
import type { StoreError } from './store-error.js';
import type { Transaction } from './store.js';
import { tripleKey } from './triple-key.js';

/** Runs `work` on a backend's open transaction, and logs what it changed. */
export async function runTransaction<Result>(
  writer: Writer,
  purger: Purger,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<{ result: Result; hasErased: boolean }> {
  const context: Context = { writer, changes: [], imports: new Map(), days: new Map() };
  let ended = false;
  let hasErased = false;
  // Steps read and then write, so they run one at a time. A failed one fails all that follow, and the commit.
  let lastStep: Promise<unknown> = Promise.resolve();
  const step = <Value>(run: () => Value | Promise<Value>): Promise<Value> =>
    ended ? Promise.reject(new Error('This transaction has ended.')) : (lastStep = lastStep.then<Value>(run));

  let result: Result;
  try {
    result = await work({
      entities: (ids) => step(() => findEntities(writer, ids)),
      statements: (triples) => step(() => findStatements(writer, triples)),
      add: (statements, provenance) => step(() => add(context, statements, provenance)),
      put: (statements) => step(() => put(context, statements)),
      remove: (triples) => step(() => remove(context, triples)),
      episodes: (episodes) => step(() => findEpisodes(writer, episodes)),
      addEpisodes: (episodes, provenance) => step(() => addEpisodes(context, episodes, provenance)),
      putEpisodes: (episodes) => step(() => putEpisodes(context, episodes)),
      removeEpisodes: (episodes) => step(() => removeEpisodes(context, episodes)),
      erase: (ids) =>
        step(() => {
          for (const id of ids) refuse(idProblem(id, 'entity'));
          hasErased = true;
          return erase({ ...context, purger }, ids);
        }),
      describeEntities: (entities) => step(() => describeEntities(context, entities)),
      describePredicates: (predicates) => step(() => describePredicates(context, predicates)),
      notes: (shelf, keys) => step(() => findNotes(writer, shelf, keys)),
      notePage: (shelf, request) => step(() => findNotePage(writer, shelf, request)),
      putNotes: (shelf, notes) => step(() => putNotes(writer, shelf, notes)),
      deleteNotes: (shelf, keys) => step(() => writer.deleteNotes(keys.map((key) => noteDigest(shelf, key)))),
      clearNotes: (shelf, having) => step(() => writer.clearNotes(noteFilter(shelf, having))),
    });
  } finally {
    ended = true;
    await Promise.allSettled([lastStep]);
  }
  await lastStep;
  await updateImports(writer, context.imports);
  await updateDays(writer, context.days);
  await (hasErased ? appendGap(writer) : appendChanges(writer, context.changes));
  return { result, hasErased };
}

async function add(context: Context, statements: readonly Statement[], provenance: Provenance) {
  const { writer, changes } = context;
  refuse(provenanceProblem(provenance));
  for (const statement of statements) refuse(tripleProblem(statement));

  const found = await writer.statements(statements);
  const fresh = new Map<string, Statement>();
  const seconded = new Map<string, SourcedStatement>();
  const before = statements.map((statement, index) => {
    const key = tripleKey(statement);
    const known = found[index];
    const status = (known ?? fresh.get(key))?.status;
    if (status === undefined) fresh.set(key, statement);
    else if (known?.status === statement.status && !known.provenance.some(isFrom(provenance))) {
      seconded.set(key, known);
    }
    return status;
  });

  if (seconded.size > 0) await second(context, [...seconded.values()], provenance);
  if (fresh.size > 0) await insert(context, [...fresh.values()], [provenance]);
  const isFilled = isFill(provenance);
  const confirmed = isFilled ? [] : [...seconded.values()].filter(isUnconfirmed);
  for (const { subject, predicate, object, status } of [...fresh.values(), ...confirmed]) {
    changes.push({ kind: isFilled ? 'filled' : status, triple: { subject, predicate, object } });
  }
  return before;
}

async function second({ writer, imports }: Context, known: SourcedStatement[], provenance: Provenance) {
  await writer.addProvenance(known, provenance);
  const gained = known.filter((old) =>
    old.provenance.every(({ importId }) => importId !== provenance.importId),
  );
  countImports(imports, [provenance], gained.length);
  await updateFlags(
    writer,
    known
      .filter(({ status }) => status === 'stored')
      .map((fact) => ({ triple: fact, provenance: [...fact.provenance, provenance] })),
  );
}

async function insert(context: Context, statements: Statement[], provenance: Provenance[]) {
  await describePredicates(context, predicatesOf(statements));
  await context.writer.insert(statements, provenance);
  countImports(context.imports, provenance, statements.length);
}

function provenanceProblem({ source, importId }: Provenance) {
  return textProblem(source, 'source') ?? textProblem(importId, 'import id');
}

function isFrom({ source, importId }: Provenance) {
  return (other: Provenance) => other.source === source && other.importId === importId;
}

async function put(context: Context, statements: readonly SourcedStatement[]) {
  for (const statement of statements) {
    refuse(tripleProblem(statement) ?? statement.provenance.map(provenanceProblem).find(Boolean));
  }
  const distinct = lastOfEach(statements, tripleKey);
  const before = await takeOut(context, distinct);
  for (const { items } of groupBy(distinct, ({ provenance }) => JSON.stringify(provenance))) {
    await insert(context, items, items[0].provenance);
  }
  await updateFlags(
    context.writer,
    distinct.map((triple) =>
      triple.status === 'stored' ? { triple, provenance: triple.provenance } : { triple },
    ),
  );
  const kindOf = (statement: SourcedStatement) => (isUnconfirmed(statement) ? 'filled' : statement.status);
  for (const [index, statement] of distinct.entries()) {
    if (before[index] && kindOf(before[index]) === kindOf(statement)) continue;
    const { subject, predicate, object } = statement;
    const triple = { subject, predicate, object };
    if (before[index]) context.changes.push({ kind: 'removed', triple });
    context.changes.push({ kind: kindOf(statement), triple });
  }
}

async function remove(context: Context, triples: readonly Triple[]) {
  const distinct = lastOfEach(triples, tripleKey);
  const before = await takeOut(context, distinct);
  await updateFlags(
    context.writer,
    distinct.map((triple) => ({ triple })),
  );
  for (const [index, { subject, predicate, object }] of distinct.entries()) {
    if (before[index]) context.changes.push({ kind: 'removed', triple: { subject, predicate, object } });
  }
}

/** Gives what each triple was. */
async function takeOut({ writer, imports }: Context, triples: readonly Triple[]) {
  const before = await findStatements(writer, triples);
  const known = before.filter((statement) => statement !== undefined);
  await writer.delete(known);
  for (const { provenance } of known) countImports(imports, provenance, -1);
  return before;
}

async function addEpisodes(context: Context, episodes: readonly Episode[], provenance: Provenance) {
  refuse(provenanceProblem(provenance));
  for (const episode of episodes) refuse(episodeProblem(episode));
  await describePredicates(context, predicatesOf(episodes));
  const alone = [provenance];
  const wasThere: boolean[] = [];
  await reviseEpisodes(context, episodes, (known) => {
    wasThere.push(known !== undefined);
    if (!known) return alone;
    return known.some(isFrom(provenance)) ? known : [...known, provenance];
  });
  return wasThere;
}

async function putEpisodes(context: Context, episodes: readonly SourcedEpisode[]) {
  for (const episode of episodes)
    refuse(episodeProblem(episode) ?? episode.provenance.map(provenanceProblem).find(Boolean));
  await describePredicates(context, predicatesOf(episodes));
  await reviseEpisodes(context, episodes, (_, { provenance }) => provenance);
}

function removeEpisodes(context: Context, episodes: readonly Episode[]) {
  const possible = episodes.filter((episode) => !episodeProblem(episode));
  return reviseEpisodes(context, possible, () => undefined);
}

async function describeEntities({ writer, changes }: Context, entities: readonly Entity[]) {
  for (const entity of entities) refuse(entityProblem(entity));
  const found = await writer.entities(entities.map(({ id }) => id));
  const merged = new Map<string, { label?: string; types: Set<string> }>();
  for (const [index, { id, label, types }] of entities.entries()) {
    const isNew = !found[index] && !merged.has(id);
    const entity = merged.get(id) ?? { label: found[index]?.label, types: new Set(found[index]?.types) };
    merged.set(id, entity);
    if (label === undefined ? isNew && types.length === 0 : label !== entity.label)
      changes.push({ kind: 'named', entity: id, label });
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

function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function refuse(problem: StoreError | undefined): void {
  if (problem) throw problem;
}
