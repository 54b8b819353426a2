import { afterEach, beforeEach, expect } from '@jest/globals';
import { keyShelf } from '../../knowledge/access/api-keys.js';
import type { Inference, Predictor } from '../../knowledge/inference/predictor.js';
import type { Statement, Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import type { OpenEmpty } from '../../testing/stores.js';
import { createLogger } from '../logger.js';
import { type ServerOptions, startServer } from '../start-server.js';

export interface Reply<Data> {
  status: number;
  data?: Data;
  errors?: { message: string; extensions: { code: string; limit?: string; maximum?: number } }[];
}

export type TestApi = Awaited<ReturnType<typeof startTestApi>>;

/** A real server on loopback, with a real model or one that a test sets, and a record of the calls that it makes. */
export async function startTestApi(store: Store, inference?: Inference, options?: Partial<ServerOptions>) {
  const watched = new Proxy(store, {
    get:
      (target, method: keyof Store) =>
      (...args: unknown[]): unknown => {
        // The keys are read by the clock, so those reads are no request's doing.
        if (args[0] !== keyShelf) {
          api.calls.push(method);
          if (api.failure) return Promise.reject(api.failure);
        }
        return Reflect.apply(target[method].bind(target), undefined, args);
      },
  });
  const server = await startServer({
    store: watched,
    inference: {
      ...inference,
      current() {
        api.calls.push('current');
        return inference?.current() ?? Promise.resolve(api.predictor);
      },
    },
    port: 0,
    logger: createLogger('warn', { write: (line) => void api.log.push(line) }),
    ...options,
  });

  async function send<Data>(query: string, variables?: object): Promise<Reply<Data>> {
    const response = await fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...api.headers },
      body: JSON.stringify({ query, variables }),
    });
    return { status: response.status, ...((await response.json()) as object) };
  }

  const api = {
    ...server,
    store,
    predictor: undefined as Predictor | undefined,
    /** While set, every call on the store fails with it. */
    failure: undefined as Error | undefined,
    /** Sent with each query. */
    headers: {} as Record<string, string>,
    calls: [] as string[],
    log: [] as string[],
    send,
    /** The data of a request that must succeed. */
    async ask<Data = unknown>(query: string, variables?: object): Promise<Data> {
      const { data, errors } = await send<Data>(query, variables);
      expect(errors).toBeUndefined();
      return data!;
    },
    /** The first error of a request that must fail. */
    async refusal(query: string, variables?: object) {
      const [{ message, extensions }] = (await send(query, variables)).errors!;
      return { message, ...extensions };
    },
    /** Writes behind the server's back. */
    async state(triples: Triple[], status: Statement['status'] = 'stored'): Promise<void> {
      const statements = triples.map((triple) => ({ ...triple, status }));
      await store.write((transaction) =>
        transaction.add(statements, { source: 'seed', writtenAt: '2024-01-01T00:00:00.000Z' }),
      );
    },
  };
  return api;
}

/** Gives each test of a suite its own server on an empty store. */
export function useTestApi(
  openEmpty: OpenEmpty,
  use: (api: TestApi) => unknown,
  options?: Partial<ServerOptions>,
): void {
  let api: TestApi;
  beforeEach(async () => {
    api = await startTestApi((await openEmpty()).store, undefined, options);
    await use(api);
  });
  afterEach(() => api.close());
}
