import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { readFacts, readLabels, readTypes } from '../formats/graph-files.js';
import type { Parsed, ReadOptions } from '../formats/tables/read-table.js';
import { readText, STANDARD_STREAM } from '../formats/text-file.js';
import { importFacts } from '../knowledge/importing/import-facts.js';
import { importLabels } from '../knowledge/importing/import-labels.js';
import type { ImportTarget, Input, Tally } from '../knowledge/importing/import-rows.js';
import { importTypes } from '../knowledge/importing/import-types.js';
import { withProgress } from './progress.js';
import { withStore } from './settings.js';
import { withPreview } from './with-preview.js';

export interface ImportOptions {
  labels?: string[];
  types?: string[];
  source?: string;
  refuted?: boolean;
  dryRun?: boolean;
}

type Reader<Item> = (path: string, options?: ReadOptions) => AsyncGenerator<Parsed<Item>[]>;

/** Prints a tally for each file, and each rejected row. */
export async function importFiles(files: string[], options: ImportOptions): Promise<{ rejected: number }> {
  const status = options.refuted ? 'refuted' : 'stored';
  // Labels come last, when it is known which ids are predicates or types.
  const steps = await Promise.all([
    ...files.map((path) =>
      prepare(path, readFacts, (target, input, importId) => {
        const source = options.source ?? (path === STANDARD_STREAM ? 'standard input' : basename(path));
        return importFacts(target, input, { status, source, importId });
      }),
    ),
    ...(options.types ?? []).map((path) => prepare(path, readTypes, importTypes)),
    ...(options.labels ?? []).map((path) => prepare(path, readLabels, importLabels)),
  ]);

  let rejected = 0;
  const summary: string[] = [];
  await (options.dryRun ? withPreview : withStore)(async (target: ImportTarget) => {
    for (const { path, run } of steps) {
      const tally = await run(target);
      rejected += tally.rejected;
      summary.push(`${path}: ${describe(tally)}`);
    }
  });
  // Printed at the end, so that a reader who leaves early cannot cut the import short.
  console.log([...summary, ...(options.dryRun ? ['Dry run: nothing was written.'] : [])].join('\n'));
  return { rejected };
}

/** Checks a file as a whole before anything is written, and gives the step that imports it. */
async function prepare<Item>(
  path: string,
  read: Reader<Item>,
  load: (target: ImportTarget, input: Input<Item>, importId: string) => Promise<Tally>,
) {
  const file = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
  // A pipe can be read only once, so it goes by its name and the time: each run can then be reverted alone.
  const isPipe = path === STANDARD_STREAM || file?.isFIFO();
  const importId = isPipe ? `${path} ${new Date().toISOString()}` : await digest(path);
  if (!isPipe) {
    const batches = read(path);
    await batches.next();
    await batches.return(undefined);
  }

  const run = (target: ImportTarget) =>
    withProgress(({ report, stop }) => {
      function warn(message: string) {
        stop();
        console.error(message);
      }
      const batches = read(path, {
        onBytes: (done) => report({ stage: `Importing ${basename(path)}`, done, total: file?.size }),
        onIgnoredColumns: (names) => warn(`${path}: ignoring the columns ${JSON.stringify(names)}`),
      });
      return load(
        target,
        { batches, onRejected: (row) => warn(`${path}:${row.line}: ${row.problem}`) },
        importId,
      );
    });
  return { path, run };
}

async function digest(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const block of readText(path)) hash.update(block);
  return hash.digest('hex').slice(0, 16);
}

function describe({ added, present, skipped, rejected }: Tally): string {
  const read = added + present + skipped + rejected;
  const counts = `${read} rows read, ${added} added, ${present} already present, ${rejected} rejected`;
  return skipped > 0 ? `${counts}, ${skipped} skipped` : counts;
}
