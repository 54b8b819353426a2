import { isIPv4 } from 'node:net';
import type { RequestHandler } from 'express';
import { Denial } from '../knowledge/access/roles.js';

export function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : ['localhost', '::1', '[::1]'].includes(host);
}

/**
 * Loopback alone does not keep out a page in the operator's browser. Under DNS rebinding that page's name shows in
 * `Host`; in a cross-site request it shows in `Origin`. Such a page has no key, so a server that asks for one is
 * safe by any name.
 */
export function hostGuard(isOpen: () => Promise<boolean>, allowedHosts?: readonly string[]): RequestHandler {
  const allowed = new Set(allowedHosts?.map((name) => hostnameOf(`http://${name}`)));
  function isAllowed(url: string): boolean {
    const hostname = hostnameOf(url);
    return hostname !== undefined && (isLoopback(hostname) || allowed.has(hostname));
  }
  return async ({ headers: { host, origin } }, _, next) => {
    const isKnown = isAllowed(`http://${host}`) && (origin === undefined || isAllowed(origin));
    if (!isKnown && (allowedHosts || (await isOpen())))
      throw new Denial(
        'FORBIDDEN',
        'This server answers only requests whose Host and Origin are localhost, a loopback address, or in SURMISE_ALLOWED_HOSTS.',
      );
    next();
  };
}

function hostnameOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).hostname : undefined;
}
