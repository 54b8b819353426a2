import { readFacts } from '../formats/graph-files.js';
import { checkFact } from '../knowledge/importing/import-facts.js';
import type { Triple } from '../store/records.js';

/** Every triple of a file, read as an import would. Throws at the first bad row. */
export async function readTriples(path: string): Promise<Triple[]> {
  const triples: Triple[] = [];
  for await (const rows of readFacts(path)) {
    for (const row of rows) {
      const fact = 'record' in row ? checkFact(row.record) : new Error(row.problem);
      if (fact instanceof Error) throw new Error(`${path}:${row.line}: ${fact.message}`);
      triples.push({ subject: fact.subject, predicate: fact.predicate, object: fact.object });
    }
  }
  return triples;
}
