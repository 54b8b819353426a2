import { idProblem, tripleProblem } from '../../store/limits.js';
import { readShelf } from '../../store/read-shelf.js';
import type { Triple } from '../../store/records.js';
import type { Store, Transaction } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { quoted, tripleOf } from '../fact.js';
import { checkFact } from '../importing/import-facts.js';
import { importRows, type Input, type Outcome, type Tally } from '../importing/import-rows.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { parseTriples, type TripleInput } from '../triple-input.js';
import { type Assessment, assessWithRivals } from './assess.js';
import { queueEntry, updateQueue } from './queues.js';
import { type Claim, claimShelf, queueShelf } from './shelves.js';

export interface ClaimInput extends TripleInput {
  source: string;
  confidence?: number;
}

export interface ClaimRecord extends Triple {
  source: string;
  confidence?: number;
}

const MAX_SOURCES = 1000;

/** Records every claim or none, and puts them and their rivals in their places in the queue. */
export async function addClaims(knowledge: Knowledge, inputs: readonly ClaimInput[]): Promise<Assessment[]> {
  const records = parseClaims(inputs);
  await knowledge.store.write(async (transaction) => {
    for (const outcome of await record(transaction, records))
      if (typeof outcome !== 'string')
        throw new Refusal('limit-exceeded', `${outcome.problem}. Nothing was written.`);
  });
  const assessments = await requeue(knowledge, records);
  return records.flatMap((claim) => assessments.get(tripleKey(claim)) ?? []);
}

/** Takes back sources' words, and counts those that were there. */
export async function withdrawClaims(knowledge: Knowledge, inputs: readonly ClaimInput[]): Promise<number> {
  const records = parseClaims(inputs);
  const count = await knowledge.store.write((transaction) => withdraw(transaction, records));
  await requeue(knowledge, records);
  return count;
}

/** The claims join the queue at the next `fuseClaims`. */
export function importClaims(store: Pick<Store, 'write'>, input: Input<ClaimRecord>): Promise<Tally> {
  return importRows(
    input,
    (claim) => {
      const fact = claimProblem(claim) ?? checkFact(claim);
      return fact instanceof Error ? fact : { ...claim, object: fact.object };
    },
    (records) => store.write((transaction) => record(transaction, records)),
  );
}

/** Takes back all that a source claims, and counts it. The queue's order follows at the next `fuseClaims`. */
export async function forgetSource({ store }: Knowledge, source: string): Promise<number> {
  let count = 0;
  for await (const claims of readShelf(store, claimShelf)) {
    const own = claims
      .filter(({ reports }) => reports.some((report) => report.source === source))
      .map(({ triple }) => ({ ...triple, source }));
    if (own.length > 0) count += await store.write((transaction) => withdraw(transaction, own));
  }
  return count;
}

function parseClaims(inputs: readonly ClaimInput[]): ClaimRecord[] {
  return parseTriples(inputs).map((triple, index) => {
    const claim = { ...triple, source: inputs[index].source, confidence: inputs[index].confidence };
    const problem = tripleProblem(claim) ?? claimProblem(claim);
    if (problem) throw new Refusal('bad-input', `Input at index ${index}: ${problem.message}`);
    return claim;
  });
}

function claimProblem({ source, confidence = 1 }: ClaimRecord): Error | undefined {
  if (confidence >= 0 && confidence <= 1) return idProblem(source, 'source');
  return new Error(`The confidence is ${confidence}. Give one from 0 to 1.`);
}

/** A source has one word for a triple: its latest. */
async function record(transaction: Transaction, records: readonly ClaimRecord[]): Promise<Outcome[]> {
  const claims = await claimsOf(transaction, records);
  const changed = new Set<Claim>();
  const outcomes = records.map(({ source, confidence }, index): Outcome => {
    const { triple, reports } = claims[index];
    const earlier = reports.find((report) => report.source === source);
    if (!earlier && reports.length >= MAX_SOURCES)
      return { problem: `${quoted(triple)} has ${MAX_SOURCES} sources already, which is the limit` };
    if (!earlier || earlier.confidence !== confidence) changed.add(claims[index]);
    if (earlier) earlier.confidence = confidence;
    else reports.push({ source, confidence });
    return earlier ? 'present' : 'added';
  });
  await transaction.putNotes(claimShelf, [...changed]);
  return outcomes;
}

async function withdraw(transaction: Transaction, records: readonly ClaimRecord[]): Promise<number> {
  const claims = await claimsOf(transaction, records);
  let count = 0;
  for (const [index, { source }] of records.entries()) {
    const at = claims[index].reports.findIndex((report) => report.source === source);
    if (at >= 0) count += claims[index].reports.splice(at, 1).length;
  }
  const distinct = [...new Set(claims)];
  const gone = distinct.filter(({ reports }) => reports.length === 0).map(({ triple }) => tripleKey(triple));
  await transaction.putNotes(
    claimShelf,
    distinct.filter(({ reports }) => reports.length > 0),
  );
  await transaction.deleteNotes(claimShelf, gone);
  await transaction.deleteNotes(queueShelf, gone);
  return count;
}

/** One for each triple, in order. Repeats of a triple share one. */
async function claimsOf(transaction: Transaction, triples: readonly Triple[]): Promise<Claim[]> {
  const keys = triples.map(tripleKey);
  const distinct = [...new Set(keys)];
  const claims = new Map(
    (await transaction.notes(claimShelf, distinct)).map((claim, at) => [distinct[at], claim]),
  );
  return keys.map(
    (key, index) =>
      claims.get(key) ?? claims.set(key, { triple: tripleOf(triples[index]), reports: [] }).get(key)!,
  );
}

async function requeue(knowledge: Knowledge, triples: readonly Triple[]): Promise<Map<string, Assessment>> {
  const assessments = await assessWithRivals(knowledge, triples);
  const open = [...assessments.values()].filter(({ standing }) => standing === 'open');
  await updateQueue(
    knowledge,
    open.map((one) => ({ one, entry: queueEntry(one, one.probability) })),
  );
  return assessments;
}
