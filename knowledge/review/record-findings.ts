import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Triple } from '../../store/records.js';
import { flagShelf, sourceNames } from '../../store/shelves.js';
import type { Store, Transaction } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { tripleOf } from '../fact.js';
import { FLAG_THRESHOLD, type Findings } from '../inference/findings.js';
import type { Link } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { rulingShelf, standingRuling, type Suggestion, suggestionShelf } from './dossier.js';

/** Other writers get a turn between batches. */
const BATCH_SIZE = 5000;

/** Replaces both open queues, leaving out what is settled or below the threshold. Counts what they then hold. */
export async function recordFindings(
  store: Pick<Store, 'write'>,
  { modelVersion, doubts, suggestions }: Findings,
): Promise<{ flags: number; suggestions: number }> {
  return {
    flags: await refill(
      store,
      doubts.filter(isDoubtful),
      (transaction) => transaction.clearNotes(flagShelf, { status: 'open' }),
      (transaction, batch) => raiseFlags(transaction, batch, modelVersion),
    ),
    suggestions: await recordSuggestions(
      store,
      'facts',
      suggestions.map((link) => ({ triple: tripleOf(link), probability: link.probability, modelVersion })),
    ),
  };
}

/** Replaces the suggestions that came from one model. Where both offer a triple, the facts' model has the word. */
export function recordSuggestions(
  store: Pick<Store, 'write'>,
  from: 'facts' | 'episodes',
  suggestions: Suggestion[],
): Promise<number> {
  const clear = (transaction: Transaction) => transaction.clearNotes(suggestionShelf, { from });
  return refill(store, suggestions, clear, async (transaction, batch) => {
    const triples = batch.map(({ triple }) => triple as Link);
    const statements = await transaction.statements(triples);
    const offered = from === 'facts' ? [] : await transaction.notes(suggestionShelf, triples.map(tripleKey));
    // An end may have been erased while the run was under way.
    const ends = await transaction.entities([
      ...new Set(triples.flatMap(({ subject, object }) => [subject, object])),
    ]);
    const present = new Set(ends.map((entity) => entity?.id));
    const missing = batch.filter(
      (_, i) =>
        !statements[i] && !offered[i] && present.has(triples[i].subject) && present.has(triples[i].object),
    );
    await transaction.putNotes(suggestionShelf, missing);
    return missing.length;
  });
}

async function refill<Item>(
  store: Pick<Store, 'write'>,
  items: Item[],
  clear: (transaction: Transaction) => Promise<void>,
  add: (transaction: Transaction, batch: Item[]) => Promise<number>,
): Promise<number> {
  let count = 0;
  // The top of the queue arrives with the clearing, so a steward never finds it empty.
  for (let start = 0; start === 0 || start < items.length; start += BATCH_SIZE) {
    count += await store.write(async (transaction) => {
      if (start === 0) await clear(transaction);
      return add(transaction, items.slice(start, start + BATCH_SIZE));
    });
    await nextTurn();
  }
  return count;
}

/** Flags those of some facts, just stored, that the live model doubts. It never fails: their write is already done. */
export async function checkArrivals(
  { store, inference, warn }: Knowledge,
  facts: readonly Triple[],
): Promise<void> {
  if (facts.length === 0) return;
  try {
    const predictor = await inference.current();
    if (!predictor) return;
    const doubts = facts
      .map((triple) => ({ triple, errorProbability: predictor.errorProbability(triple) ?? 0 }))
      .filter(isDoubtful);
    if (doubts.length > 0)
      await store.write((transaction) => raiseFlags(transaction, doubts, predictor.version));
  } catch (error) {
    warn?.(error, 'New facts were stored, but could not be checked. The next scan will check them.');
  }
}

function isDoubtful({ errorProbability }: Findings['doubts'][number]): boolean {
  return errorProbability >= FLAG_THRESHOLD;
}

/** Counts those that are open. */
async function raiseFlags(transaction: Transaction, doubts: Findings['doubts'], modelVersion: string) {
  const triples = doubts.map(({ triple }) => tripleOf(triple));
  const statements = await transaction.statements(triples);
  const rulings = await transaction.notes(rulingShelf, triples.map(tripleKey));
  const flags = doubts.flatMap(({ errorProbability }, index) => {
    const statement = statements[index];
    const holds = standingRuling(rulings[index], statement?.status)?.holds;
    if (statement?.status !== 'stored' || holds === 'true') return [];
    const status = holds === 'unsure' ? holds : ('open' as const);
    const sources = sourceNames(statement.provenance);
    return { triple: triples[index], errorProbability, modelVersion, status, sources };
  });
  await transaction.putNotes(flagShelf, flags);
  return flags.filter(({ status }) => status === 'open').length;
}
