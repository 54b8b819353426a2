import { type Format, formatOfName } from '../formats/choose-format.js';
import { readClaims } from '../formats/claim-files.js';
import { sourceNameOf } from '../formats/text-file.js';
import { fuseClaims } from '../knowledge/claims/fuse-claims.js';
import { listClaims, listSourceRecords } from '../knowledge/claims/queues.js';
import { forgetSource, importClaims } from '../knowledge/claims/write-claims.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { datatypeOfJson } from '../knowledge/literals.js';
import type { Triple } from '../store/records.js';
import type { Store } from '../store/store.js';
import { withKnowledge } from './open-knowledge.js';
import { describeTally, EXIT_ROWS_REJECTED } from './print-tally.js';
import { count, percent, printable, table } from './print.js';
import { withStore } from './settings.js';

const CLAIMS_SHOWN = 50;
const RECORDS_SHOWN = 1000;

export interface ClaimImportOptions {
  format?: Format;
  source?: string;
  fuse: boolean;
}

export async function importClaimFiles(files: string[], options: ClaimImportOptions) {
  const lines = await withStore(async (store) => {
    const tallies: string[] = [];
    for (const path of files) tallies.push(await importFile(store, path, options));
    return tallies;
  });
  if (options.fuse) lines.push(await withKnowledge(fuseAndDescribe));
  // Printed at the end, so that a reader who leaves early cannot cut the work short.
  console.log(lines.join('\n'));
}

async function importFile(
  store: Store,
  path: string,
  { format, source }: ClaimImportOptions,
): Promise<string> {
  const fallback = source ?? sourceNameOf(path);
  const warn = (message: string) => console.error(printable(message));
  async function* batches() {
    const onIgnoredColumns = (names: string[]) =>
      warn(`${path}: ignoring the columns ${JSON.stringify(names)}`);
    for await (const rows of readClaims(path, format ?? formatOfName(path), {
      onIgnoredColumns,
      datatypeOf: datatypeOfJson,
    }))
      yield rows.map((row) =>
        'record' in row
          ? { line: row.line, record: { ...row.record, source: row.record.source ?? fallback } }
          : row,
      );
  }
  const tally = await importClaims(store, {
    batches: batches(),
    onRejected: ({ line, problem }) => warn(`${path}:${line}: ${problem}`),
  });
  if (tally.rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
  return `${path}: ${describeTally(tally, 'rows')}`;
}

export async function fuseAll(): Promise<void> {
  console.log(await withKnowledge(fuseAndDescribe));
}

async function fuseAndDescribe(knowledge: Knowledge): Promise<string> {
  const { triples, sources, settled, queued } = await fuseClaims(knowledge);
  if (triples > 0 && settled === 0)
    console.error(
      'warning: No claim is a stored or refuted fact yet, so the probabilities are not calibrated',
    );
  return `Fused ${count(triples, 'triple')} from ${count(sources, 'source')}: ${settled} on record, ${queued} to review`;
}

export async function forget(source: string): Promise<void> {
  const report = await withKnowledge(async (knowledge) => {
    const forgotten = await forgetSource(knowledge, source);
    if (forgotten === 0)
      throw new Error(`${JSON.stringify(source)} claims nothing. "surmise claims sources" lists the sources`);
    return `Forgot ${count(forgotten, 'claim')}\n${await fuseAndDescribe(knowledge)}`;
  });
  console.log(report);
}

export async function printClaims(filter: { predicate?: string; entity?: string; source?: string }) {
  const { nodes } = await withKnowledge((knowledge) =>
    listClaims(knowledge, { ...filter, first: CLAIMS_SHOWN }),
  );
  const rows = nodes.map(({ triple, probability, parts, reports }) => [
    percent(probability),
    ...tripleCells(triple),
    ...[parts.base, parts.sources, parts.prior, parts.rivals].map((part) => part.toFixed(2)),
    reports.map(({ source }) => source).join(', '),
  ]);
  const header = [
    'Chance',
    'Subject',
    'Predicate',
    'Object',
    'Base',
    'Sources',
    'Prior',
    'Rivals',
    'Claimed by',
  ];
  console.log(table([header, ...rows]));
}

export async function printSources(): Promise<void> {
  const { nodes } = await withStore((store) => listSourceRecords({ store }, { first: RECORDS_SHOWN }));
  const rows = nodes
    .toSorted(
      (a, b) => a.source!.localeCompare(b.source!) || (a.predicate ?? '').localeCompare(b.predicate ?? ''),
    )
    .map(({ source, predicate = '(all)', claims, agreed, contradicted, reliability }) => [
      source!,
      predicate,
      ...[claims, agreed, contradicted].map(String),
      percent(reliability),
    ]);
  console.log(table([['Source', 'Predicate', 'Claims', 'Agreed', 'Contradicted', 'Reliability'], ...rows]));
}

export function tripleCells({ subject, predicate, object }: Triple): string[] {
  return [subject, predicate, typeof object === 'string' ? object : object.text];
}
