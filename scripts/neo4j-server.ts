import neo4j from 'neo4j-driver';
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Neo4jSettings } from '../store/open-store.js';
import { fetchNeo4jJars } from './neo4j-jars.js';

export interface Neo4jServer {
  settings: Neo4jSettings;
  /** Ends the server and keeps its data, for `resume` to start it again at the same address. */
  halt(signal: NodeJS.Signals): Promise<void>;
  resume(): Promise<void>;
  /** Ends the server and deletes its data. */
  stop(): Promise<void>;
}

const startDeadlineMs = 240_000;
const quickCompiler = '-XX:TieredStopAtLevel=1';

export interface Neo4jOptions {
  heap?: string;
  pageCache?: string;
  /** Leaves out Java's optimising compiler: a quicker start and a lower top speed. For tests, not for timing. */
  quickStart?: boolean;
}

/** Starts a real, empty Neo4j on a free loopback port. It ends with this process at the latest. */
export async function startNeo4j(options: Neo4jOptions = {}): Promise<Neo4jServer> {
  const { heap = '1g', pageCache = '512m', quickStart = false } = options;
  const classPath = join(fetchNeo4jJars(), '*');
  const port = await freePort();
  const settings = {
    uri: `bolt://127.0.0.1:${port}`,
    username: 'neo4j',
    password: randomBytes(16).toString('hex'),
  };
  const home = mkdtempSync(join(tmpdir(), 'surmise-neo4j-'));
  const conf = join(home, 'conf');
  let server: ChildProcess | undefined;
  let ended: Promise<unknown> | undefined;
  function cleanUp() {
    process.off('exit', cleanUp);
    server?.kill('SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', cleanUp);

  async function resume() {
    server = spawn('java', [
      ...(quickStart ? [quickCompiler] : []),
      ...[`-Xms${heap}`, `-Xmx${heap}`, '-XX:+UseSerialGC', '-cp', classPath],
      ...['java.nio', 'java.io', 'sun.nio.ch'].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
      ...[
        'org.neo4j.server.CommunityEntryPoint',
        `--home-dir=${home}`,
        `--config-dir=${conf}`,
        '--console-mode',
      ],
    ]);
    ended = once(server, 'close');
    await untilAnswering(server, settings);
  }
  async function halt(signal: NodeJS.Signals) {
    server?.kill(signal);
    await ended;
  }

  try {
    mkdirSync(conf);
    writeFileSync(join(conf, 'neo4j.conf'), configuration(port, pageCache));
    setPassword(classPath, { NEO4J_HOME: home, NEO4J_CONF: conf }, settings.password);
    await resume();
    return { settings, halt, resume, stop: () => halt('SIGKILL').then(cleanUp) };
  } catch (error) {
    cleanUp();
    throw error;
  }
}

/** The variables that point Surmise at a server. */
export function neo4jEnvironment({ uri, username, password }: Neo4jSettings): Record<string, string> {
  return { NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password };
}

function configuration(port: number, pageCache: string): string {
  return [
    'server.default_listen_address=127.0.0.1',
    `server.bolt.listen_address=127.0.0.1:${port}`,
    `server.bolt.advertised_address=127.0.0.1:${port}`,
    'server.http.enabled=false',
    `server.memory.pagecache.size=${pageCache}`,
    'db.tx_log.preallocate=false',
    'db.tx_log.rotation.retention_policy=keep_none',
    // Usage reporting is on unless it is turned off before the first start.
    'dbms.usage_report.enabled=false',
    'client.allow_telemetry=false',
    'server.bolt.telemetry.enabled=false',
  ].join('\n');
}

function setPassword(classPath: string, folders: Record<string, string>, password: string): void {
  const { status, stderr } = spawnSync(
    'java',
    [quickCompiler, '-cp', classPath, 'org.neo4j.cli.AdminTool', 'dbms', 'set-initial-password', password],
    { env: { ...process.env, ...folders }, encoding: 'utf8' },
  );
  if (status !== 0)
    throw new Error(`Could not set Neo4j's password. It needs Java 17 or 21.\n${stderr ?? ''}`);
}

async function untilAnswering(
  server: ChildProcess,
  { uri, username, password }: Neo4jSettings,
): Promise<void> {
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream?.on('data', (chunk) => (output = `${output}${chunk}`.slice(-4000)));
  }
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { maxTransactionRetryTime: 0 });
  const deadline = Date.now() + startDeadlineMs;
  try {
    for (;;) {
      try {
        await driver.executeQuery('RETURN 1');
        return;
      } catch (cause) {
        const hasEnded = server.exitCode !== null || server.signalCode !== null;
        if (hasEnded || Date.now() > deadline) throw new Error(`Neo4j did not start.\n${output}`, { cause });
      }
      await sleep(250);
    }
  } finally {
    await driver.close();
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
