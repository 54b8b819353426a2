import { isIPv4 } from 'node:net';
import type { RequestHandler } from 'express';

export function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : ['localhost', '::1', '[::1]'].includes(host);
}

/**
 * Loopback alone does not keep out a page in the operator's browser. Under DNS rebinding that page's name shows in
 * `Host`; in a cross-site request it shows in `Origin`.
 */
export const loopbackGuard: RequestHandler = ({ headers: { host, origin } }, response, next) => {
  const isLocal = (url: string) => URL.canParse(url) && isLoopback(new URL(url).hostname);
  if (isLocal(`http://${host}`) && (origin === undefined || isLocal(origin))) return next();
  const message =
    'This server answers only requests whose Host and Origin are localhost or a loopback address.';
  response.status(403).json({ errors: [{ message, extensions: { code: 'FORBIDDEN' } }] });
};
