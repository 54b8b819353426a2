import type { Entity, Predicate, Statement, Triple } from '../store/records.js';
import type { Transaction } from '../store/store.js';
import { tripleKey } from '../store/triple-key.js';
import { checkTriples } from './check-triples.js';
import { quoted, statedFact, tripleOf, type Fact } from './fact.js';
import type { Knowledge } from './knowledge.js';
import { Refusal } from './refusal.js';
import { recordDeeds, type Deed, type Signature } from './review/audit.js';
import { rulingShelf } from './review/dossier.js';
import { checkArrivals } from './review/record-findings.js';
import { aliasFact } from './search/aliases.js';
import { checkBatchSize } from './sizes.js';
import { parseTriples, type TripleInput } from './triple-input.js';

export interface FactInput extends TripleInput {
  source?: string;
}

export const DEFAULT_SOURCE = 'api';

const remedies = {
  stored: 'is refuted. To store it, first take the refutation back with removeFacts',
  refuted: 'is a stored fact. To refute it all the same, set replaceStored',
};

/** Stores every fact or none, and flags the new ones that the model doubts. */
export async function addFacts(knowledge: Knowledge, inputs: readonly FactInput[]): Promise<Fact[]> {
  const { facts, fresh } = await state(knowledge, inputs, 'stored');
  await checkArrivals(knowledge, fresh);
  return facts;
}

/** Refutes every triple or none. Replacing a stored fact loses its provenance, so that has to be asked for. */
export async function refuteFacts(
  knowledge: Knowledge,
  inputs: readonly FactInput[],
  { replaceStored, ...signature }: Signature & { replaceStored?: boolean } = {},
): Promise<Fact[]> {
  return (await state(knowledge, inputs, 'refuted', replaceStored ? signature : undefined)).facts;
}

/** Forgets triples, stored or refuted. Gives those that were there, as they are believed now. */
export async function removeFacts(
  knowledge: Knowledge,
  inputs: readonly TripleInput[],
  signature: Signature = {},
): Promise<Fact[]> {
  const triples = parseTriples(inputs);
  const removed = await knowledge.store.write(async (transaction) => {
    const present = (await transaction.statements(triples)).filter((statement) => statement !== undefined);
    await forget(transaction, present, { ...signature, action: 'remove' });
    return present;
  });
  return checkTriples(knowledge, removed);
}

/** Aliases are stored as facts. */
export async function describeEntities(
  { store }: Knowledge,
  entities: readonly (Entity & { aliases?: readonly string[] })[],
): Promise<void> {
  checkBatchSize(entities.length);
  const facts = entities.flatMap(({ id, aliases = [] }) =>
    aliases.map((alias): Statement => ({ ...aliasFact(id, alias), status: 'stored' })),
  );
  checkBatchSize(facts.length);
  await store.write(async (transaction) => {
    await transaction.describeEntities(entities);
    if (facts.length === 0) return;
    const before = await transaction.add(facts, {
      source: DEFAULT_SOURCE,
      writtenAt: new Date().toISOString(),
    });
    if (before.includes('refuted')) throw conflict(facts[before.indexOf('refuted')], 'stored');
  });
}

export async function describePredicates(
  { store }: Knowledge,
  predicates: readonly Predicate[],
): Promise<void> {
  checkBatchSize(predicates.length);
  await store.write((transaction) => transaction.describePredicates(predicates));
}

/** `replacer` is who asked to replace triples of the other status. `fresh` has those that were new. */
async function state(
  { store }: Knowledge,
  inputs: readonly FactInput[],
  status: Statement['status'],
  replacer?: Signature,
): Promise<{ facts: Fact[]; fresh: Triple[] }> {
  const triples = parseTriples(inputs);
  const bySource = new Map<string, Statement[]>();
  for (const [index, { source = DEFAULT_SOURCE }] of inputs.entries()) {
    if (!bySource.has(source)) bySource.set(source, []);
    bySource.get(source)!.push({ ...triples[index], status });
  }

  return store.write(async (transaction) => {
    const before = await transaction.statements(triples);
    const opposed = triples.filter((_, index) => before[index] && before[index].status !== status);
    if (opposed.length > 0) {
      if (!replacer) throw conflict(opposed[0], status);
      await forget(transaction, opposed, { ...replacer, action: 'refute' });
    }
    const writtenAt = new Date().toISOString();
    for (const [source, statements] of bySource) await transaction.add(statements, { source, writtenAt });
    const facts = (await transaction.statements(triples)).map((statement) => statedFact(statement!));
    return { facts, fresh: triples.filter((_, index) => !before[index]) };
  });
}

function conflict(triple: Triple, wanted: Statement['status']): Refusal {
  return new Refusal('conflict', `${quoted(triple)} ${remedies[wanted]}. Nothing was written.`);
}

/** Removes triples and the verdicts that stood on them, and enters each in the audit trail. */
async function forget(transaction: Transaction, triples: readonly Triple[], deed: Deed): Promise<void> {
  const byKey = new Map(triples.map((triple) => [tripleKey(triple), tripleOf(triple)]));
  await transaction.remove(triples);
  await transaction.deleteNotes(rulingShelf, [...byKey.keys()]);
  await recordDeeds(
    transaction,
    Array.from(byKey.values(), (triple) => ({ ...deed, triple })),
  );
}
