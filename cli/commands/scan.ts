import { Command } from 'commander';
import { yieldToServers } from './train.js';

export const scanCommand = new Command('scan')
  .description('refresh the flags on likely errors, and the suggestions of missing facts')
  .action(async () => {
    const { withStore } = await import('../settings.js');
    const { scanAndRecord } = await import('../run-jobs.js');
    const { loadCurrentVersion } = await import('../../jobs/model-registry.js');
    yieldToServers();
    console.log(
      await withStore(async (store, settings) =>
        scanAndRecord(store, settings, await loadCurrentVersion(settings.modelsFolder)),
      ),
    );
  });
