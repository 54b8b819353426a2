import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { digestOf, readText, STANDARD_STREAM } from '../formats/text-file.js';
import type { ImportTarget, Rejection } from '../knowledge/importing/import-rows.js';
import { type ImportOptions, type Plan, planImport } from './plan-import.js';
import type { ProgressUpdate } from './progress.js';

/** Hears how the import of one file goes. */
interface Listener {
  onProgress: (update: ProgressUpdate) => void;
  onNote: (message: string) => void;
  onRejected: (rejection: Rejection) => void;
}

/** One step for each file, to be run in order. */
export async function prepareImport(files: string[], options: ImportOptions) {
  return Promise.all(planImport(files, options).map(prepare));
}

/** Checks a file's encoding and its start before anything is written, and gives the step that imports it. */
async function prepare(plan: Plan) {
  const { path, unit } = plan;
  const file = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
  // A pipe can be read only once, so it goes by its name and the time: each run can then be reverted alone.
  const isPipe = path === STANDARD_STREAM || file?.isFIFO();
  const importId = isPipe ? `${path} ${new Date().toISOString()}` : await digestOf(readText(path));
  const scope = isPipe ? await digestOf([importId]) : importId;
  if (!isPipe) {
    const batches = plan.read({ scope });
    await batches.next();
    await batches.return(undefined);
  }

  function run(target: ImportTarget, { onProgress, onNote: note, onRejected }: Listener) {
    const batches = plan.read({
      scope,
      onBytes: (done) => onProgress({ stage: `Reading ${basename(path)}`, done, total: file?.size }),
      onIgnoredColumns: (names) => note(`ignoring the columns ${JSON.stringify(names)}${timeHint(names)}`),
    });
    const onSaved = (done: number, total: number) =>
      onProgress({ stage: `Storing ${basename(path)}`, done, total });
    return plan.load(target, { batches, note, onRejected, onSaved }, importId);
  }
  return { path, unit, run };
}

function timeHint(ignored: string[]): string {
  const name = ignored.find((column) => /date|time|year/i.test(column));
  return name ? `. If ${JSON.stringify(name)} says when each row held, give it as --time-column` : '';
}
