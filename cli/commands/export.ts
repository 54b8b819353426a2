import { Command } from 'commander';
import { resolve } from 'node:path';
import { exportLabels, exportStatements, exportTypes } from '../../knowledge/exporting.js';
import { withProgress } from '../progress.js';

export const exportCommand = new Command('export')
  .description('write the stored facts: CSV to a *.csv file, otherwise TSV, and gzipped to a *.gz file')
  .argument('[file]', 'where to write the facts; - for standard output', '-')
  .option('--labels <file>', 'also write the labels')
  .option('--types <file>', 'also write the types')
  .option('--refuted <file>', 'also write the triples known to be false')
  .action(async (file: string, { labels, types, refuted }: Partial<Record<string, string>>) => {
    const paths = [file, labels, types, refuted].filter((path) => path !== undefined);
    if (new Set(paths.map((path) => resolve(path))).size < paths.length)
      throw new Error('Facts, labels, types and refuted triples each need a file of their own');
    const { writeFacts, writeLabels, writeTypes } = await import('../../formats/graph-files.js');
    const { withStore } = await import('../settings.js');

    await withStore(async (store) => {
      if (labels) await save(labels, writeLabels, exportLabels(store));
      if (types) await save(types, writeTypes, exportTypes(store));
      if (refuted) await save(refuted, writeFacts, exportStatements(store, 'refuted'));
      await save(file, writeFacts, exportStatements(store, 'stored'));
    });
  });

async function save<Item>(
  path: string,
  write: (path: string, batches: AsyncIterable<Item[]>) => Promise<void>,
  batches: AsyncIterable<Item[]>,
): Promise<void> {
  // A bar would be drawn among the rows.
  if (path === '-') return write(path, batches);
  let done = 0;
  await withProgress(({ report }) => {
    async function* counted() {
      for await (const batch of batches) {
        yield batch;
        report({ stage: `Writing ${path}`, done: (done += batch.length) });
      }
    }
    return write(path, counted());
  });
  console.error(`${path}: ${done} rows written`);
}
