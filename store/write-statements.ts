import { describePredicates } from './describe.js';
import { isFill, isUnconfirmed } from './fills.js';
import { groupBy } from './groups.js';
import { predicatesOf } from './ids-of.js';
import { provenanceProblem, refuse, tripleProblem } from './limits.js';
import { findStatements } from './lookups.js';
import type { Provenance, SourcedStatement, Statement, Triple } from './records.js';
import { countImports, updateFlags } from './shelves.js';
import { tripleKey } from './triple-key.js';
import type { WriteContext } from './write-context.js';

export async function add(context: WriteContext, statements: readonly Statement[], provenance: Provenance) {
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

async function second({ writer, imports }: WriteContext, known: SourcedStatement[], provenance: Provenance) {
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

async function insert(context: WriteContext, statements: Statement[], provenance: Provenance[]) {
  await describePredicates(context, predicatesOf(statements));
  await context.writer.insert(statements, provenance);
  countImports(context.imports, provenance, statements.length);
}

export function isFrom({ source, importId }: Provenance) {
  return (other: Provenance) => other.source === source && other.importId === importId;
}

export async function put(context: WriteContext, statements: readonly SourcedStatement[]) {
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

export async function remove(context: WriteContext, triples: readonly Triple[]) {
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
async function takeOut({ writer, imports }: WriteContext, triples: readonly Triple[]) {
  const before = await findStatements(writer, triples);
  const known = before.filter((statement) => statement !== undefined);
  await writer.delete(known);
  for (const { provenance } of known) countImports(imports, provenance, -1);
  return before;
}

function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
