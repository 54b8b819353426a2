import { checkTriples } from '../check-triples.js';
import type { Fact, Origin } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';

export interface Reranking {
  /** Exactly one of these two. The candidates take the other's place. */
  subject?: string;
  object?: string;
  predicate: string;
  candidates: readonly string[];
}

const ORDER: Origin[] = ['stored', 'predicted', 'unknown', 'refuted'];

/** One fact for each candidate, from the surest down. Equals keep the caller's order. */
export async function rerank(knowledge: Knowledge, { subject, predicate, object, candidates }: Reranking) {
  if ((subject === undefined) === (object === undefined))
    throw new Refusal('bad-input', 'Give exactly one of subject and object.');
  const triples = candidates.map((id) => ({ subject: subject ?? id, predicate, object: object ?? id }));
  return (await checkTriples(knowledge, triples)).sort(bySureness);
}

function bySureness(a: Fact, b: Fact): number {
  return ORDER.indexOf(a.origin) - ORDER.indexOf(b.origin) || (b.probability ?? 0) - (a.probability ?? 0);
}
