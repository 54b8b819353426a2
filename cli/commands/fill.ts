import { Command, InvalidArgumentError } from 'commander';
import type { FillCommandOptions } from '../fill-graph.js';

function parseThreshold(text: string): number {
  if (Number(text) > 0.5 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a probability above 0.5, such as 0.95.');
}

export const fillCommand = new Command('fill')
  .description('store the claims and suggestions that are nearly certain, as one batch')
  .option(
    '--threshold <probability>',
    'the least probability (default: SURMISE_FILL_THRESHOLD)',
    parseThreshold,
  )
  .option('--dry-run', 'show what would be filled in, and store none of it')
  .option('--again', 'also fill what was filled before and then taken back')
  .option('--undo <batch>', 'take a batch back instead, but for the facts that were confirmed')
  .action(async (options: FillCommandOptions) => {
    const { fillGraph } = await import('../fill-graph.js');
    console.log(await fillGraph(options));
  });
