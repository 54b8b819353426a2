import type { Triple } from '../store/records.js';
import { isLink, predictedFact, statedFact, tripleOf, type Fact } from './fact.js';
import type { Knowledge } from './knowledge.js';
import { unknownIds } from './outcome.js';
import { scoreLinks } from './predict.js';
import { checkBatchSize } from './sizes.js';

/** What is believed of each triple, in order. */
export async function checkTriples(knowledge: Knowledge, triples: readonly Triple[]): Promise<Fact[]> {
  checkBatchSize(triples.length);
  const statements = await knowledge.store.statements(triples);

  const links = triples.filter((_, index) => !statements[index]).filter(isLink);
  const predictor = links.length > 0 ? await knowledge.inference.current() : undefined;
  const scored = predictor && (await scoreLinks(knowledge, predictor, links));
  const scores = new Map(scored?.map((score, index) => [links[index], score]));

  const facts = triples.map((triple, index): Fact => {
    const statement = statements[index];
    if (statement) return statedFact(statement);
    const score = isLink(triple) ? (scores.get(triple) ?? 'no-model') : 'unsupported-question';
    if (typeof score !== 'string') return predictedFact(score);
    return { ...tripleOf(triple), origin: 'unknown', outcome: score };
  });

  const unknown = facts.filter(({ origin }) => origin === 'unknown');
  const patterns = unknown.map((fact) => (isLink(fact) ? fact : { ...fact, object: undefined }));
  for (const [index, outcome] of (await unknownIds(knowledge, patterns)).entries())
    if (outcome) unknown[index].outcome = outcome;
  return facts;
}

export async function checkTriple(knowledge: Knowledge, triple: Triple): Promise<Fact> {
  return (await checkTriples(knowledge, [triple]))[0];
}
