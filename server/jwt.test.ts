import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT, UnsecuredJWT } from 'jose';
import { emptyDatabases } from '../testing/stores.js';
import type { JwtSettings } from './jwt.js';
import { bearer, useKeyedApi } from './testing/keyed-api.js';

const openEmpty = emptyDatabases();
const startKeyed = useKeyedApi();
const [ours, theirs] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
const publicKey = { ...(await exportJWK(ours.publicKey)), kid: 'first' };
const now = Math.floor(Date.now() / 1000);

let issuer: string;
let isIssuerUp = true;
const provider = createServer(({ url }, response) => {
  const pages: Record<string, object> = {
    '/.well-known/openid-configuration': { issuer, jwks_uri: `${issuer}/keys` },
    '/keys': { keys: [publicKey] },
  };
  response.writeHead(isIssuerUp ? 200 : 503).end(JSON.stringify(pages[url!]));
});
beforeAll(async () => {
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  issuer = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
});
afterAll(() => void provider.close().closeAllConnections());

const claims = (changes?: JWTPayload) => ({
  ...{ iss: issuer, aud: 'surmise', exp: now + 3600, sub: 'ann', roles: ['reader'] },
  ...changes,
});
const token = (changes?: JWTPayload, key: Parameters<SignJWT['sign']>[0] = ours.privateKey, header = {}) =>
  new SignJWT(claims(changes)).setProtectedHeader({ alg: 'ES256', kid: 'first', ...header }).sign(key);

async function start(settings?: Partial<JwtSettings>) {
  const jwt = { issuer, audience: 'surmise', rolesClaim: 'roles', nameClaim: 'sub', ...settings };
  const { api, keys } = await startKeyed((await openEmpty()).store, { jwt });
  /** The caller's name and role, or the status and code of the refusal. */
  async function signIn(credential: string): Promise<string> {
    api.headers = bearer(credential);
    const { status, data, errors } = await api.send<{ viewer: object }>('{ viewer { name role } }');
    return (data ? Object.values(data.viewer) : [status, errors![0].extensions.code]).join(' ');
  }
  return { api, keys, signIn };
}

test('a token gives its highest role, and keys work beside it', async () => {
  const { keys, signIn } = await start();
  expect(await signIn(await token())).toBe('ann READER');
  expect(await signIn(await token({ roles: ['nurse', 'Steward', 'writer'] }))).toBe('ann STEWARD');
  expect(await signIn(await token({ roles: 'openid writer' }))).toBe('ann WRITER');
  expect(await signIn(await token({ roles: ['administrator'] }))).toBe('403 FORBIDDEN');
  expect(await signIn(await token({ roles: undefined }))).toBe('403 FORBIDDEN');
  expect(await signIn(keys.writer)).toBe('the writer WRITER');
});

test.each([
  ['realm_access.roles', { realm_access: { roles: ['admin'] } }],
  ['https://graph.example/roles', { 'https://graph.example/roles': ['admin'] }],
])('the roles may be in the claim %s', async (rolesClaim, changes) => {
  const { signIn } = await start({ rolesClaim, nameClaim: 'email', jwksUrl: `${issuer}/keys` });
  expect(await signIn(await token({ ...changes, email: 'ann@graph.example' }))).toBe(
    'ann@graph.example ADMIN',
  );
});

test('a token that is not good is refused', async () => {
  const { api, signIn } = await start();
  const tokens = {
    expired: await token({ exp: now - 60 }),
    early: await token({ nbf: now + 3000 }),
    endless: await token({ exp: undefined }),
    nameless: await token({ sub: undefined }),
    'for another audience': await token({ aud: 'other' }),
    'from another issuer': await token({ iss: `${issuer}/other` }),
    'signed by another key': await token({}, theirs.privateKey),
    'signed by an unknown key': await token({}, theirs.privateKey, { kid: 'second' }),
    'signed with a shared secret': await token({}, Buffer.from(JSON.stringify(publicKey)), { alg: 'HS256' }),
    unsigned: new UnsecuredJWT(claims()).encode(),
    garbled: 'a.b.c',
  };
  for (const [kind, text] of Object.entries(tokens))
    expect([kind, await signIn(text)]).toEqual([kind, '401 UNAUTHENTICATED']);
  expect(api.log).toEqual([]);
});

test('an issuer that is down is told apart from a bad token, and tried again', async () => {
  isIssuerUp = false;
  const { api, keys, signIn } = await start();
  expect(await signIn(await token())).toBe('503 ISSUER_UNAVAILABLE');
  expect(api.log).toEqual([expect.stringContaining('answered 503')]);
  expect(await signIn(keys.reader)).toBe('the reader READER');
  isIssuerUp = true;
  expect(await signIn(await token())).toBe('ann READER');
});
