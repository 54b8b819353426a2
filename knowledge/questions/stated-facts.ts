import { isUnconfirmed } from '../../store/fills.js';
import type { SourcedStatement } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { fillShelf } from '../claims/shelves.js';
import { type Fact, statedFact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { EVEN_CHANCE } from './proofs.js';

/** An unconfirmed fill is still a guess, so it keeps the probability at which it was filled in. */
export async function statedFacts({ store }: Knowledge, statements: SourcedStatement[]): Promise<Fact[]> {
  const facts = statements.map(statedFact);
  const guesses = facts.filter(isUnconfirmed);
  if (guesses.length === 0) return facts;
  const fills = await store.notes(fillShelf, guesses.map(tripleKey));
  guesses.forEach((guess, i) => (guess.probability = fills[i]?.probability ?? EVEN_CHANCE));
  return facts;
}
