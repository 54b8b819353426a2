import { z } from 'zod';
import { isLoopback } from '../server/host-guard.js';
import type { JwtSettings } from '../server/jwt.js';
import { limits } from '../server/limits.js';

/** Whoever could change the issuer's keys on their way here could sign in as anyone. */
const trustedUrl = z.string().refine((text) => {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}, 'must look like https://login.example.org; http will do on loopback only');

export const serverVariables = z.object({
  SURMISE_JWT_ISSUER: trustedUrl
    .optional()
    .describe('Accepts JWTs whose `iss` is exactly this URL: see [Security](../operating/security.md#jwts).'),
  SURMISE_JWT_AUDIENCE: z
    .string()
    .optional()
    .describe('The `aud` that they must have. Needed with an issuer.'),
  SURMISE_JWT_JWKS_URL: trustedUrl
    .optional()
    .describe("The issuer's public keys. By default its OpenID configuration says where they are."),
  SURMISE_JWT_ROLES_CLAIM: z
    .string()
    .default('roles')
    .describe('The claim that lists roles. Dots reach into an object, as in `realm_access.roles`.'),
  SURMISE_JWT_NAME_CLAIM: z
    .string()
    .default('sub')
    .describe('The claim that names the caller in the audit trail. Choose one that users cannot edit.'),
  SURMISE_RATE_LIMIT: z.coerce
    .number()
    .int()
    .min(1)
    .default(limits.rate.maximum)
    .describe('Requests a minute that one key or user may send to one server.'),
  SURMISE_TIME_LIMIT: z.coerce
    .number()
    .positive()
    .max(3600)
    .default(limits.time.maximum)
    .describe('Seconds that a query may take, and that a stopping server waits for open requests.'),
  SURMISE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('The least that is logged.'),
});
type Variables = z.infer<typeof serverVariables>;

export type ServerSettings = ReturnType<typeof serverSettings>;

export function serverSettings(variables: Variables) {
  return {
    jwt: jwtSettings(variables),
    rateLimit: variables.SURMISE_RATE_LIMIT,
    timeLimit: variables.SURMISE_TIME_LIMIT,
    logLevel: variables.SURMISE_LOG_LEVEL,
  };
}

function jwtSettings({
  SURMISE_JWT_ISSUER: issuer,
  SURMISE_JWT_AUDIENCE: audience,
  SURMISE_JWT_JWKS_URL: jwksUrl,
  SURMISE_JWT_ROLES_CLAIM: rolesClaim,
  SURMISE_JWT_NAME_CLAIM: nameClaim,
}: Variables): JwtSettings | undefined {
  if (issuer && audience) return { issuer, audience, jwksUrl, rolesClaim, nameClaim };
  if (issuer ?? audience ?? jwksUrl)
    throw new Error('To accept JWTs, set both SURMISE_JWT_ISSUER and SURMISE_JWT_AUDIENCE');
  return undefined;
}
