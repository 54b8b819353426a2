import { Command } from 'commander';
import type { ImportOptions } from '../import-files.js';

const EXIT_ROWS_REJECTED = 2;
const collect = (file: string, earlier: string[] = []) => [...earlier, file];

export const importCommand = new Command('import')
  .description('add facts, labels and types from TSV or CSV files, plain or gzipped')
  .argument('[file...]', 'facts: subject, predicate, object; - for standard input')
  .option('--labels <file>', 'names of entities and predicates: id, label', collect)
  .option('--types <file>', 'types of entities: id, type', collect)
  .option('--source <name>', "who gave the facts (default: the file's name)")
  .option('--refuted', 'the triples are known to be false')
  .option('--dry-run', 'check and count, but write nothing')
  .addHelpText(
    'after',
    `\nExits with ${EXIT_ROWS_REJECTED} if some rows were rejected; the others are imported.`,
  )
  .action(async (files: string[], options: ImportOptions) => {
    if (files.length === 0 && !options.labels && !options.types)
      throw new Error('Nothing to import. Give a file of facts, --labels or --types');
    const { importFiles } = await import('../import-files.js');
    const { rejected } = await importFiles(files, options);
    if (rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
  });
