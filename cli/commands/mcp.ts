import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { onStopSignal } from '../stop-signal.js';

export const mcpCommand = new Command('mcp')
  .description('answer a Model Context Protocol client on standard input and output, read-only')
  .action(async (_, command: Command) => {
    const { readSettings, withStore } = await import('../settings.js');
    const { openKnowledge } = await import('../open-knowledge.js');
    const { serveMcp } = await import('../../mcp/serve-mcp.js');

    const settings = readSettings();
    // A client starts this in a folder of its own choice, where a new, empty graph would pass for the real one.
    if (settings.store.kind === 'sqlite' && !existsSync(settings.store.path))
      throw new Error(`There is no graph in ${settings.home}. Set SURMISE_HOME to its folder`);

    await withStore(async (store) => {
      const server = serveMcp(await openKnowledge(store, settings), {
        version: command.parent!.version()!,
        timeLimit: settings.server.timeLimit,
        onFault: ({ message }) => console.error(`error: ${message}`),
      });
      await new Promise<void>((resolve) => {
        onStopSignal(resolve);
        process.stdin.once('end', resolve).once('close', resolve);
      });
      await server.close();
    }, settings);
  });
