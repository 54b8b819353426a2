import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';

/**
 * Suites empty the database that they use, so they get a throwaway Neo4j and never the one that a developer's shell
 * points at. Community has one database, so suites take turns: a suite connects to a port, is told the server's
 * variables when its turn comes, and disconnects when it is done. The first to ask starts the server.
 */
export default async function setUp(): Promise<void> {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('NEO4J_') || name === 'SURMISE_HOME') delete process.env[name];
  }

  let variables: Promise<string> | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();
  const turns = createServer((suite) => {
    const done = once(suite.resume(), 'close').catch(() => undefined);
    lastTurn = lastTurn.then(async () => {
      suite.write(await (variables ??= startServer()));
      await done;
    });
  });
  await once(turns.listen(0, '127.0.0.1').unref(), 'listening');
  process.env.SURMISE_TEST_NEO4J_TURNS = String((turns.address() as AddressInfo).port);
}

/** What `npm run neo4j` prints: its variables, or else why it failed. */
async function startServer(): Promise<string> {
  const script = spawn(process.execPath, ['dist/scripts/neo4j.js', '--quick-start']);
  process.on('exit', () => script.kill());
  let errors = '';
  script.stderr.on('data', (chunk) => (errors += chunk));
  const printed = await Promise.race([
    once(script.stdout, 'data').then(String),
    once(script, 'close').then(() => `It ended early.\n${errors}`),
  ]);
  for (const handle of [script, script.stdin, script.stdout, script.stderr]) (handle as Socket).unref();
  return printed;
}
