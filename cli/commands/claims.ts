import { Command, Option } from 'commander';
import type { ClaimImportOptions } from '../manage-claims.js';

const run = () => import('../manage-claims.js');

export const claimsCommand = new Command('claims').description(
  'take in what noisy sources say, and weigh it',
);

claimsCommand
  .command('import')
  .description('add claims from TSV, CSV or JSON Lines, and fuse them')
  .argument(
    '<file...>',
    'subject, predicate, object, and optionally source and confidence; - for standard input',
  )
  .addOption(
    new Option('--format <name>', "instead of going by the files' names").choices(['table', 'jsonl']),
  )
  .option('--source <name>', "who makes the claims that name nobody (default: the file's name)")
  .option('--no-fuse', 'leave the fusing to a later command or the nightly run')
  .action(async (files: string[], options: ClaimImportOptions) =>
    (await run()).importClaimFiles(files, options),
  );

claimsCommand
  .command('fuse')
  .description("learn each source's reliability afresh, and order the queue of claims")
  .action(async () => (await run()).fuseAll());

claimsCommand
  .command('list')
  .description('print the likeliest open claims, with the parts of their log odds')
  .option('--predicate <id>')
  .option('--entity <id>', 'the subject or the object')
  .option('--source <name>')
  .action(async (filter: { predicate?: string; entity?: string; source?: string }) =>
    (await run()).printClaims(filter),
  );

claimsCommand
  .command('sources')
  .description("print how each source's claims have fared")
  .action(async () => (await run()).printSources());

claimsCommand
  .command('forget')
  .description('take back all that a source claims')
  .argument('<source>')
  .action(async (source: string) => (await run()).forget(source));
