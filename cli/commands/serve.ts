import { Command, InvalidArgumentError } from 'commander';
import type { Store } from '../../store/store.js';
import type { Settings } from '../settings.js';
import { onStopSignal } from '../stop-signal.js';

export interface Address {
  host: string;
  port: number;
  /** False leaves training to other processes. */
  worker?: boolean;
}

const EXIT_DEADLINE_MS = 1000;

/** After a large write, requests do not wait for a graph that takes longer than this to read again. */
const MAX_RELOAD_WAIT_MS = 5000;

export const serveCommand = addressOptions(new Command('serve'))
  .description('answer GraphQL queries until interrupted')
  .option('--no-worker', 'never train here: leave that to "surmise worker"')
  .action(async (address: Address) => {
    const { withStore } = await import('../settings.js');
    await withStore((store, settings) => serve(store, settings, address));
  });

/** Adds `--host` and `--port`. */
export function addressOptions(command: Command): Command {
  return command
    .option('--host <host>', 'the address to listen on', parseHost, '127.0.0.1')
    .option('--port <port>', 'the port to listen on; 0 for any free one', parsePort, 4000);
}

/** Serves until a signal says stop, then lets the open requests finish. A second signal ends the process at once. */
export async function serve(
  store: Store,
  settings: Settings,
  { host, port, worker }: Address,
): Promise<void> {
  const { createLogger } = await import('../../server/logger.js');
  const { startLoggedWorker } = await import('../run-jobs.js');
  const { keepUp, openInference } = await import('../../jobs/open-inference.js');
  const { keepDirectoryCurrent } = await import('../../knowledge/search/directory.js');
  const { startServer } = await import('../../server/start-server.js');

  const logger = createLogger(settings.server.logLevel);
  const inference = await openInference(store, {
    maxReloadWaitMs: MAX_RELOAD_WAIT_MS,
    ...settings,
    onError: (error) => logger.error(error.message),
  });
  const server = await startServer({
    ...settings.server,
    store,
    inference,
    modelsFolder: settings.modelsFolder,
    host,
    port,
    allowedHosts: settings.allowedHosts,
    logger,
  });
  const stopIndexing = keepDirectoryCurrent(store);
  const stopKeepingUp = keepUp(inference);
  const training = worker === false ? undefined : startLoggedWorker(store, settings, logger);
  await new Promise<void>((resolve) => {
    onStopSignal(resolve);
    console.log(`Serving GraphQL at ${server.url}/graphql`);
  });
  stopIndexing();
  stopKeepingUp();
  await Promise.all([server.close(), training?.stop()]);
  // A log that nothing reads, or a store that does not answer, would keep the process alive.
  setTimeout(() => process.exit(), EXIT_DEADLINE_MS).unref();
}

function parseHost(text: string): string {
  // Node would take an empty host, as from an unset variable, to mean every interface.
  if (!text.trim()) throw new InvalidArgumentError('Expected an address such as 127.0.0.1.');
  return text;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Expected a whole number from 0 to 65535.');
  return Number(text);
}
