import { Command, Option } from 'commander';
import { FORMATS } from '../../formats/choose-format.js';
import type { ExportOptions } from '../export-files.js';

export const exportCommand = new Command('export')
  .description('write the stored facts, or the vectors that the model learned')
  .argument(
    '[file]',
    '*.csv, *.nt, *.nq, *.ttl, *.jsonl or else TSV, gzipped if *.gz; by default standard output',
  )
  .addOption(new Option('--format <name>', "instead of going by the file's name").choices(FORMATS))
  .option('--labels <file>', 'also write the labels, as a table')
  .option('--types <file>', 'also write the types, as a table')
  .option('--episodes <file>', 'also write the episodes, as a table or JSON Lines')
  .option('--refuted <file>', 'also write the triples known to be false')
  .option(
    '--vectors <file>',
    "write the entities' vectors: *.safetensors, or *.tsv for the embedding projector",
  )
  .action(async (file: string | undefined, options: ExportOptions) => {
    const { exportFiles } = await import('../export-files.js');
    await exportFiles(file ?? (options.vectors ? undefined : '-'), options);
  });
