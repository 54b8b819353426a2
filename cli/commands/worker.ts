import { Command } from 'commander';
import { onStopSignal } from '../stop-signal.js';

export const workerCommand = new Command('worker')
  .description('retrain on schedule and on request, without serving, until interrupted')
  .action(async () => {
    const { createLogger } = await import('../../server/logger.js');
    const { withStore } = await import('../settings.js');
    const { startLoggedWorker } = await import('../run-jobs.js');
    await withStore(async (store, settings) => {
      const stopped = new Promise<void>((resolve) => onStopSignal(resolve));
      const worker = startLoggedWorker(store, settings, createLogger(settings.server.logLevel));
      await stopped;
      await worker.stop();
    });
  });
