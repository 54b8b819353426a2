import type { Format } from '../formats/choose-format.js';
import { readFactsOrEpisodes } from '../formats/episode-files.js';
import { readJsonLines } from '../formats/json-lines.js';
import type { RdfOptions } from '../formats/rdf/read-rdf.js';
import type { FactMapping, GraphRecord } from '../formats/records.js';
import type { Parsed } from '../formats/tables/read-table.js';
import { datatypeOfJson } from '../knowledge/literals.js';

/** What a file holds, in batches. A table holds only facts, or only episodes. */
export async function* readGraph(
  path: string,
  format: Format,
  options: RdfOptions & FactMapping,
): AsyncGenerator<Parsed<GraphRecord>[]> {
  if (format === 'table') yield* readFactsOrEpisodes(path, options);
  else if (format === 'jsonl') yield* readJsonLines(path, { ...options, datatypeOf: datatypeOfJson });
  else yield* (await import('../formats/rdf/read-rdf.js')).readRdf(path, format, options);
}
