import type { Triple } from '../store/records.js';
import type { Format } from './choose-format.js';
import { facts } from './graph-files.js';
import { factReader, type JsonOptions, readObjects } from './json-lines.js';
import { readTable, RowError, type Table } from './tables/read-table.js';

type ClaimRow = Triple & { source?: string; confidence?: number };

const claims: Table<keyof typeof facts.aliases | 'confidence', ClaimRow> = {
  ...facts,
  aliases: {
    ...facts.aliases,
    source: ['extractor', 'claimedby', 'provenance', 'system', 'src'],
    confidence: ['conf', 'score', 'probability', 'prob', 'certainty'],
  },
  toRecord: (cell, ...rest) => ({
    ...facts.toRecord(cell, ...rest),
    confidence: readConfidence(cell('confidence')),
  }),
};

/** A comma cannot mark thousands in a number below 1, and a bare 80 is not guessed to be 80%. */
function readConfidence(cell: string): number | undefined {
  if (cell === '') return undefined;
  const [, digits, percent] = /^\+?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(cell) ?? [];
  const confidence = Number(digits?.replace(',', '.')) / (percent ? 100 : 1);
  if (confidence <= 1) return confidence;
  throw new RowError(`Expected a confidence from 0 to 1, such as 0.8 or 80%, found ${JSON.stringify(cell)}`);
}

export function readClaims(path: string, format: Format, options: JsonOptions) {
  if (format === 'table') return readTable(path, claims, options);
  if (format !== 'jsonl') throw new Error(`${path}: claims come as TSV, CSV or JSON Lines, not as RDF`);
  const readFacts = factReader([claims], options);
  return readObjects(path, options, (json): ClaimRow[] => {
    const found = readFacts(json);
    if (!found) throw new RowError('Expected subject, predicate and object or value');
    const confidence = readConfidence(found.optional('confidence') ?? '');
    return found.facts.map((fact) => ({ ...fact, confidence }));
  });
}
