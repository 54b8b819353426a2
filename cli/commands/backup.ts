import { Command } from 'commander';

export const backupCommand = new Command('backup')
  .description('write the graph, its provenance, the verdicts, the audit trail and the models to one file')
  .argument('<file>', 'a new file, or an earlier backup to replace')
  .action(async (file: string) => (await import('../copy-holdings.js')).backUpTo(file));

export const restoreCommand = new Command('restore')
  .description('fill an empty store, SQLite or Neo4j, and the models folder from a backup')
  .argument('<file>')
  .option('--check', 'only check the file, and say what it holds')
  .action(async (file: string, { check }: { check?: boolean }) => {
    const { checkBackup, restoreFrom } = await import('../copy-holdings.js');
    await (check ? checkBackup(file) : restoreFrom(file));
  });

export const moveCommand = new Command('move')
  .description('copy all of the SQLite store in SURMISE_HOME into the empty Neo4j database at NEO4J_URI')
  .action(async () => (await import('../copy-holdings.js')).moveToNeo4j());
