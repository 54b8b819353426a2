import { afterEach } from '@jest/globals';
import { createKey } from '../../knowledge/access/api-keys.js';
import { type Role, roles } from '../../knowledge/access/roles.js';
import type { Store } from '../../store/store.js';
import type { ServerOptions } from '../start-server.js';
import { startTestApi, type TestApi } from './test-api.js';

export const bearer = (credential: string) => ({ authorization: `Bearer ${credential}` });

/** What it returns starts a server for one test, with a key for each role. A key's name is `the ROLE`. */
export function useKeyedApi() {
  let started: TestApi | undefined;
  afterEach(async () => {
    await started?.close();
    started = undefined;
  });

  return async (store: Store, options?: Partial<ServerOptions>) => {
    const keys = {} as Record<Role, string>;
    for (const role of roles) keys[role] = await createKey(store, `the ${role}`, role);
    const api = (started = await startTestApi(store, undefined, options));
    const actAs = (role: Role) => void (api.headers = bearer(keys[role]));
    actAs('admin');
    return { api, keys, actAs };
  };
}
