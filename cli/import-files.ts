import type { ImportTarget } from '../knowledge/importing/import-rows.js';
import type { ImportOptions } from './plan-import.js';
import { prepareImport } from './prepare-import.js';
import { describeTally } from './print-tally.js';
import { printable } from './print.js';
import { withProgress } from './progress.js';
import { withStore } from './settings.js';
import { withPreview } from './with-preview.js';

/** Prints a tally for each file, and each rejected row. */
export async function importFiles(files: string[], options: ImportOptions): Promise<{ rejected: number }> {
  const steps = await prepareImport(files, options);
  let rejected = 0;
  const summary: string[] = [];
  await (options.dryRun ? withPreview : withStore)(async (target: ImportTarget) => {
    for (const { path, unit, run } of steps) {
      const tally = await withProgress(({ report, stop }) => {
        function warn(message: string) {
          stop();
          console.error(printable(message));
        }
        return run(target, {
          onProgress: report,
          onNote: (message) => warn(`${path}: ${message}`),
          onRejected: ({ line, problem }) => warn(`${path}:${line}: ${problem}`),
        });
      });
      rejected += tally.rejected;
      summary.push(`${path}: ${describeTally(tally, unit)}`);
    }
  });
  // Printed at the end, so that a reader who leaves early cannot cut the import short.
  console.log([...summary, ...(options.dryRun ? ['Dry run: nothing was written.'] : [])].join('\n'));
  return { rejected };
}
