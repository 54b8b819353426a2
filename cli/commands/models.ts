import { Command, InvalidArgumentError } from 'commander';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Registry } from '../../jobs/manage-models.js';
import type { Store } from '../../store/store.js';

const FOLLOW_EVERY_MS = 500;

export const modelsCommand = new Command('models').description(
  'list, promote, roll back and prune model versions, and follow training runs',
);

modelsCommand
  .command('list', { isDefault: true })
  .description('list the saved versions, newest first')
  .option('--json', 'print them as JSON')
  .action(async ({ json }: { json?: boolean }) => {
    const { readSettings } = await import('../settings.js');
    const { listVersions } = await import('../../jobs/manage-models.js');
    const { versionTable } = await import('../print-runs.js');
    const versions = await listVersions(readSettings().modelsFolder);
    console.log(json ? JSON.stringify(versions) : versionTable(versions));
  });

modelsCommand
  .command('promote')
  .description('serve a saved version, even one that the gate refused')
  .argument('<version>')
  .action(async (version: string) => {
    const { promoteVersion } = await import('../../jobs/manage-models.js');
    await withRegistry((registry) => promoteVersion(registry, version));
    console.log(`Serving ${version}`);
  });

modelsCommand
  .command('rollback')
  .description('serve the version that served before the current one')
  .argument('[line]', 'which model, as "models list" names it', 'facts')
  .action(async (line: string) => {
    const { rollBack } = await import('../../jobs/manage-models.js');
    console.log(`Serving ${(await withRegistry((registry) => rollBack(registry, line))).version}`);
  });

modelsCommand
  .command('prune')
  .description('delete old versions')
  .option('--keep <count>', 'how many of each line stay, the live one included (default: 5)', parseCount)
  .action(async ({ keep }: { keep?: number }) => {
    const { pruneVersions } = await import('../../jobs/manage-models.js');
    const deleted = await withRegistry((registry) => pruneVersions(registry, keep));
    console.log(deleted.map((version) => `Deleted ${version}`).join('\n') || 'Nothing to delete');
  });

modelsCommand
  .command('retrain')
  .description('do the whole nightly run now, on this machine')
  .action(async () => {
    const { runNow } = await import('../run-jobs.js');
    const { runTable } = await import('../print-runs.js');
    console.log(runTable([await withRegistry(({ store }) => runNow(store, 'train-and-scan'))]));
  });

modelsCommand
  .command('runs')
  .description('list the latest training runs, and why any was refused or failed')
  .option('--first <count>', 'how many', parseCount, 10)
  .option('--json', 'print them as JSON')
  .action(async ({ first, json }: { first: number; json?: boolean }) => {
    const { listRuns } = await import('../../jobs/runs.js');
    const { runTable } = await import('../print-runs.js');
    const runs = await withRegistry(({ store }) => listRuns(store, first));
    console.log(json ? JSON.stringify(runs) : runTable(runs));
  });

modelsCommand
  .command('follow')
  .description("show a run's progress until it ends, on whichever machine it runs")
  .argument('[run]', 'its number (default: the latest)', parseCount)
  .action(async (id?: number) => {
    const { findRun, isOver, listRuns } = await import('../../jobs/runs.js');
    const { withProgress } = await import('../progress.js');
    const { runTable } = await import('../print-runs.js');
    const { succeeded } = await import('../run-jobs.js');
    const ended = await withRegistry(({ store }) =>
      withProgress(async ({ report }) => {
        for (; ; await sleep(FOLLOW_EVERY_MS)) {
          const run = id ? await findRun(store, id) : (await listRuns(store, 1)).at(0);
          if (!run) throw new Error(id ? `There is no run ${id}` : 'There has been no run yet');
          if (isOver(run)) return run;
          id = run.id;
          report(run.progress ?? { stage: 'Waiting for a worker', done: 0, total: 1 });
        }
      }),
    );
    console.log(runTable([succeeded(ended)]));
  });

async function withRegistry<Result>(work: (registry: Registry & { store: Store }) => Promise<Result>) {
  const { withStore } = await import('../settings.js');
  return withStore((store, { modelsFolder }) => work({ store, modelsFolder }));
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Expected a whole number from 1 up.');
  return Number(text);
}
