import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { type Caller, Denial, highestRole, roles } from '../knowledge/access/roles.js';

export interface JwtSettings {
  issuer: string;
  audience: string;
  /** Found through the issuer's OpenID configuration, if left out. */
  jwksUrl?: string;
  rolesClaim: string;
  nameClaim: string;
}

const CLOCK_TOLERANCE_SECONDS = 30;
const ISSUER_DEADLINE_MS = 5000;
/** A client sends one token many times, and its signature need not be checked each time. */
const REMEMBERED = { tokens: 10_000, ms: 60_000 };

/** Gives the caller that a token proves, or throws a `Denial`. */
export function jwtVerifier(settings: JwtSettings): (token: string) => Promise<Caller> {
  const { issuer, audience } = settings;
  const options = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  const findKey = issuerKeys(settings);
  const verified = new Map<string, { caller: Caller; until: number }>();

  return async (token) => {
    const known = verified.get(token);
    if (known && Date.now() < known.until) return known.caller;
    const { payload } = await jwtVerify(token, findKey, options).catch((error: Error) => {
      if (error instanceof Denial) throw error;
      throw new Denial('UNAUTHENTICATED', `The token is not valid: ${error.message}.`);
    });
    const caller = callerOf(payload, settings);
    if (verified.size >= REMEMBERED.tokens) verified.clear();
    verified.set(token, { caller, until: Math.min(1000 * payload.exp!, Date.now() + REMEMBERED.ms) });
    return caller;
  };
}

function callerOf(payload: JWTPayload, { rolesClaim, nameClaim }: JwtSettings): Caller {
  const name = claimOf(payload, nameClaim);
  if (typeof name !== 'string' || !name.trim())
    throw new Denial('UNAUTHENTICATED', `The token has no "${nameClaim}" claim to name its holder.`);
  const claim = claimOf(payload, rolesClaim);
  const given: unknown[] = typeof claim === 'string' ? claim.split(' ') : [claim].flat();
  const role = highestRole(given.map((each) => typeof each === 'string' && each.toLowerCase()));
  if (!role)
    throw new Denial('FORBIDDEN', `The token's "${rolesClaim}" claim has none of ${roles.join(', ')}.`);
  return { name, role };
}

/** A claim's own name may hold dots, as a URL does. Otherwise they lead into objects. */
function claimOf(payload: JWTPayload, name: string): unknown {
  const member = (value: unknown, key: string) => (value as Record<string, unknown> | undefined)?.[key];
  return payload[name] ?? name.split('.').reduce(member, payload);
}

/** Nothing is fetched until a token arrives, so a server starts while its issuer is down. */
function issuerKeys({ issuer, jwksUrl }: JwtSettings): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  async function locate() {
    const url = new URL(jwksUrl ?? (await discoverJwksUrl(issuer)));
    return createRemoteJWKSet(url, { timeoutDuration: ISSUER_DEADLINE_MS });
  }
  const tokenFaults = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

  return async (header, token) => {
    try {
      return await (
        await (keys ??= locate())
      )(header, token);
    } catch (cause) {
      if (tokenFaults.some((fault) => cause instanceof fault)) throw cause;
      keys = undefined;
      throw new Denial('ISSUER_UNAVAILABLE', "The issuer's keys cannot be read. Try again shortly.", {
        cause,
      });
    }
  };
}

async function discoverJwksUrl(issuer: string): Promise<string> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(ISSUER_DEADLINE_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}. Set SURMISE_JWT_JWKS_URL.`);
  const protocol = issuer.startsWith('http:') ? /^https?$/ : /^https$/;
  const configuration = z.object({ issuer: z.literal(issuer), jwks_uri: z.url({ protocol }) });
  return configuration.parse(await response.json()).jwks_uri;
}
