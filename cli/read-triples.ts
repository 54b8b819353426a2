import { formatOfName } from '../formats/choose-format.js';
import { digestOf, readText } from '../formats/text-file.js';
import { checkFact } from '../knowledge/importing/import-facts.js';
import type { Triple } from '../store/records.js';
import { readGraph } from './read-graph.js';

/** Every fact of a file, read as an import would. Throws at the first bad row. */
export async function readTriples(path: string): Promise<Triple[]> {
  const triples: Triple[] = [];
  const format = formatOfName(path);
  const scope = format === 'table' ? '' : await digestOf(readText(path));
  for await (const rows of readGraph(path, format, { scope })) {
    for (const row of rows) {
      const record = 'record' in row ? row.record : new Error(row.problem);
      if ('id' in record) continue;
      if ('start' in record)
        throw new Error(`${path}:${row.line}: This row has a time. Expected timeless facts`);
      const fact = record instanceof Error ? record : checkFact(record);
      if (fact instanceof Error) throw new Error(`${path}:${row.line}: ${fact.message}`);
      triples.push({ subject: fact.subject, predicate: fact.predicate, object: fact.object });
    }
  }
  return triples;
}
