import { Command } from 'commander';

export const scanCommand = new Command('scan')
  .description('refresh the flags on likely errors, and the suggestions of missing facts')
  .action(async () => {
    const { withStore } = await import('../settings.js');
    const { runNow } = await import('../run-jobs.js');
    const { findingsLine } = await import('../print-runs.js');
    console.log(findingsLine(await withStore((store) => runNow(store, 'scan'))));
  });
