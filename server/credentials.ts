import {
  type ApiKey,
  digestOf,
  KEY_PREFIX,
  KEYS_TRUSTED_MS,
  listKeys,
} from '../knowledge/access/api-keys.js';
import { type Caller, Denial } from '../knowledge/access/roles.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { cached } from './cached.js';
import { promptly } from './health.js';
import { isLoopback } from './host-guard.js';
import { type JwtSettings, jwtVerifier } from './jwt.js';

/** Gives the caller that an `Authorization` header proves, or throws a `Denial`. */
export type Identify = (authorization?: string) => Promise<Caller>;

export interface Credentials {
  /** Whether none are set up, so that whoever reaches the loopback address is an admin. */
  isOpen: () => Promise<boolean>;
  identify: Identify;
  /** While the store is down it goes by the keys last read, so that the metrics can tell of the outage. */
  identifyMonitor: Identify;
}

/** Fails if a server at this address would be open to a network. */
export async function loadCredentials(
  { store }: Knowledge,
  address: string,
  jwt?: JwtSettings,
): Promise<Credentials> {
  const verifyJwt = jwt && jwtVerifier(jwt);
  let lastRead = new Map<string, ApiKey>();
  // Once closed it stays closed, whatever happens to the store.
  let isClosed = jwt !== undefined;

  const keys = cached(KEYS_TRUSTED_MS, async () => {
    lastRead = new Map((await listKeys(store)).map((key) => [key.digest, key]));
    isClosed ||= lastRead.size > 0;
    return lastRead;
  });

  async function isOpen(readKeys = keys): Promise<boolean> {
    if (!isClosed) await readKeys();
    return !isClosed;
  }

  async function identify(authorization = '', readKeys = keys): Promise<Caller> {
    if (await isOpen(readKeys)) return { role: 'admin' };
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (!token)
      throw new Denial('UNAUTHENTICATED', 'Send a key or a token in the header "Authorization: Bearer KEY".');
    if (verifyJwt && !token.startsWith(KEY_PREFIX)) return verifyJwt(token);
    // The time that this takes depends on the digest, which tells nothing of any key.
    const key = (await readKeys()).get(digestOf(token));
    if (!key || key.revokedAt) throw new Denial('UNAUTHENTICATED', 'The key is unknown or was revoked.');
    return { name: key.name, role: key.role };
  }

  await keys();
  if (!isClosed && !isLoopback(address))
    throw new Error(
      `No credentials are set up, so Surmise listens on loopback only, not on ${address}. ` +
        'Make a key with "surmise keys create NAME --role admin", or set SURMISE_JWT_ISSUER.',
    );
  const keysOrLastRead = async () => (await promptly(keys())) ?? lastRead;
  return { isOpen, identify, identifyMonitor: (authorization) => identify(authorization, keysOrLastRead) };
}
