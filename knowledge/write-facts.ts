import type { Entity, Predicate, Statement, Triple } from '../store/records.js';
import { checkTriples } from './check-triples.js';
import { statedFact, type Fact } from './fact.js';
import type { Knowledge } from './knowledge.js';
import { Refusal } from './refusal.js';
import { checkBatchSize } from './sizes.js';
import { parseTriples, type TripleInput } from './triple-input.js';

export interface FactInput extends TripleInput {
  source?: string;
}

const DEFAULT_SOURCE = 'api';

const remedies = {
  stored: 'is refuted. To store it, first take the refutation back with removeFacts',
  refuted: 'is a stored fact. To refute it all the same, set replaceStored',
};

/** Stores every fact or none. */
export function addFacts(knowledge: Knowledge, inputs: readonly FactInput[]): Promise<Fact[]> {
  return state(knowledge, inputs, 'stored', false);
}

/** Refutes every triple or none. Replacing a stored fact loses its provenance, so that has to be asked for. */
export function refuteFacts(
  knowledge: Knowledge,
  inputs: readonly FactInput[],
  { replaceStored = false } = {},
): Promise<Fact[]> {
  return state(knowledge, inputs, 'refuted', replaceStored);
}

/** Forgets triples, stored or refuted. Gives those that were there, as they are believed now. */
export async function removeFacts(knowledge: Knowledge, inputs: readonly TripleInput[]): Promise<Fact[]> {
  const triples = parseTriples(inputs);
  const removed = await knowledge.store.write(async (transaction) => {
    const present = (await transaction.statements(triples)).filter((statement) => statement !== undefined);
    await transaction.remove(present);
    return present;
  });
  return checkTriples(knowledge, removed);
}

export async function describeEntities({ store }: Knowledge, entities: readonly Entity[]): Promise<void> {
  checkBatchSize(entities.length);
  await store.write((transaction) => transaction.describeEntities(entities));
}

export async function describePredicates(
  { store }: Knowledge,
  predicates: readonly Predicate[],
): Promise<void> {
  checkBatchSize(predicates.length);
  await store.write((transaction) => transaction.describePredicates(predicates));
}

async function state(
  { store }: Knowledge,
  inputs: readonly FactInput[],
  status: Statement['status'],
  replace: boolean,
): Promise<Fact[]> {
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
      if (!replace)
        throw new Refusal('conflict', `${quoted(opposed[0])} ${remedies[status]}. Nothing was written.`);
      await transaction.remove(opposed);
    }
    const writtenAt = new Date().toISOString();
    for (const [source, statements] of bySource) await transaction.add(statements, { source, writtenAt });
    return (await transaction.statements(triples)).map((statement) => statedFact(statement!));
  });
}

function quoted({ subject, predicate, object }: Triple): string {
  return JSON.stringify([subject, predicate, typeof object === 'string' ? object : object.text]);
}
