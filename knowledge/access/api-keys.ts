import { hash, randomBytes } from 'node:crypto';
import type { NoteReader, Shelf, Store } from '../../store/store.js';
import { Refusal } from '../refusal.js';
import type { Role } from './roles.js';

export interface ApiKey {
  name: string;
  role: Role;
  digest: string;
  createdAt: string;
  /** A revoked key stays on record, so that revoking the last one does not open a server. */
  revokedAt?: string;
}

/** Tells a key from a JWT, and lets secret scanners find one. */
export const KEY_PREFIX = 'surmise_';
/** How long a server relies on the keys that it has read. */
export const KEYS_TRUSTED_MS = 500;
const MAX_KEYS = 10_000;

export const keyShelf: Shelf<ApiKey> = {
  name: 'api keys',
  keyOf: ({ digest }) => digest,
  rankOf: ({ createdAt }) => Date.parse(createdAt),
};

/** A key is 256 random bits, which no one can search for, so it needs neither a salt nor a slow hash. */
export function digestOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

/** Newest first, revoked ones included. */
export function listKeys(store: NoteReader): Promise<ApiKey[]> {
  return store.notePage(keyShelf, { limit: MAX_KEYS });
}

/** Gives the secret, which is kept nowhere. */
export async function createKey(store: Pick<Store, 'write'>, name: string, role: Role): Promise<string> {
  if (!/^[^\p{C}]{1,64}$/u.test(name) || name !== name.trim())
    throw new Refusal('bad-input', "A key's name is 1 to 64 printable characters, with no space at an end.");
  const secret = KEY_PREFIX + randomBytes(32).toString('hex');
  await store.write(async (transaction) => {
    const keys = await listKeys(transaction);
    if (liveNamed(keys, name).length > 0)
      throw new Refusal('conflict', `A key is already named "${name}". Revoke it, or choose another name.`);
    if (keys.length === MAX_KEYS)
      throw new Refusal('limit-exceeded', `A store holds ${MAX_KEYS} keys. Use JWTs for more callers.`);
    const key = { name, role, digest: digestOf(secret), createdAt: new Date().toISOString() };
    await transaction.putNotes(keyShelf, [key]);
  });
  return secret;
}

export function revokeKey(store: Pick<Store, 'write'>, name: string): Promise<void> {
  return store.write(async (transaction) => {
    // A restore can bring a second key of the same name.
    const keys = liveNamed(await listKeys(transaction), name);
    if (keys.length === 0)
      throw new Refusal(
        'bad-input',
        `No key in use is named ${JSON.stringify(name)}. See surmise keys list.`,
      );
    await transaction.putNotes(
      keyShelf,
      keys.map((key) => ({ ...key, revokedAt: new Date().toISOString() })),
    );
  });
}

function liveNamed(keys: ApiKey[], name: string): ApiKey[] {
  return keys.filter((key) => key.name === name && !key.revokedAt);
}
