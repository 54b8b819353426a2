import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { openSurmise } from '../../index.js';
import { quantile, timed } from '../figure.js';
import { ask } from '../graphql-client.js';
import { MAIN, type Workspace } from '../workspace.js';
import { type Calls, type Clients, INTERFACES } from './calls.js';
import type { Input } from './inputs.js';
import { questions } from './questions.js';
import { chores, edits } from './upkeep.js';

/** Milliseconds, by feature and interface. */
export type Timings = Record<string, Partial<Record<(typeof INTERFACES)[number], number>>>;

/** A call is made `least` times, and up to `most` within `seconds`. The first half is not counted. */
const ROUNDS = { least: 12, most: 100, seconds: 0.4 };

/** Restores a backup into an empty store, and times every feature on it. */
export async function timeFeatures(workspace: Workspace, backup: string, input: Input): Promise<Timings> {
  const restoring = await workspace.run('restore', backup);
  const env = workspace.environment as Record<string, string>;
  await using graph = await openSurmise({ home: workspace.home, settings: env });
  const mcp = new Client({ name: 'bench', version: '1' });
  await mcp.connect(new StdioClientTransport({ command: process.execPath, args: [MAIN, 'mcp'], env }));
  const { result: server, seconds: starting } = await timed(() => workspace.serve());
  const clients: Clients = {
    http: (query, variables = {}) => ask(server.url, query, variables),
    graph,
    async mcp(name, given) {
      const result = await mcp.callTool({ name, arguments: { ...given } });
      if (result.isError) throw new Error(JSON.stringify(result.content));
      return result;
    },
    cli: (...args) => workspace.run(...args),
    folder: workspace.home,
  };
  try {
    return {
      ...(await timeEach((round) => questions(clients, input, round), ROUNDS)),
      ...(await timeEach((round) => edits(clients, input, round), ROUNDS)),
      ...(await timeEach(() => chores(clients, input), { ...ROUNDS, least: 1, most: 1 })),
      Restore: { CLI: 1000 * restoring.seconds },
      'Start a server': { CLI: 1000 * starting },
    };
  } finally {
    await Promise.all([mcp.close(), server.stop()]);
  }
}

async function timeEach(callsIn: (round: number) => Calls, rounds: typeof ROUNDS): Promise<Timings> {
  const timings: Timings = {};
  for (const [feature, offered] of Object.entries(callsIn(0))) {
    timings[feature] = {};
    for (const way of INTERFACES.filter((one) => one in offered)) {
      // A command starts cold every time.
      const least = way === 'CLI' ? 1 : rounds.least;
      const times: number[] = [];
      for (
        let spent = 0;
        times.length < (spent < rounds.seconds ? rounds.most : least);
        spent += times.at(-1)!
      )
        times.push((await timed(callsIn(times.length)[feature][way]!)).seconds);
      timings[feature][way] = 1000 * quantile(times.slice(Math.floor(times.length / 2)), 0.5);
    }
  }
  return timings;
}
