import { expect } from '@jest/globals';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCli } from './run-cli.js';

const PATIENCE_MS = 360_000;

/** On a tiny graph, more threads and a native engine cost more than they save. */
export const LIGHT_TRAINING = { SURMISE_ENGINE: 'wasm', SURMISE_THREADS: '1' };

/** A command that runs until it is disposed of, and must then stop cleanly. */
export function runInBackground(env: Record<string, string>, ...args: string[]) {
  const child = startCli(env, ...args);
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  async function stop() {
    child.kill();
    child.stdout.resume();
    expect(await closed).toEqual([0, null]);
  }
  return { child, closed, log: () => log, stop, [Symbol.asyncDispose]: stop };
}

export async function serveInBackground(env: Record<string, string>, ...args: string[]) {
  const server = runInBackground(env, 'serve', '--port', '0', ...args);
  const url = /http\S+/.exec(String(await Promise.race([once(server.child.stdout, 'data'), server.closed])));
  if (!url) throw new Error(server.log());

  /** The data of a request that must succeed. */
  async function ask<Data>(query: string, variables?: object): Promise<Data> {
    const response = await fetch(url![0], {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
    expect(errors).toBeUndefined();
    return data;
  }
  const version = async () =>
    (await ask<{ model?: { version: string } }>('{ model { version } }')).model?.version;
  return { ...server, url: url[0], ask, version };
}

/** Asks again and again, until it gets something. */
export async function until<Value>(ask: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
    const value = await ask();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${ask.toString()}`);
}
