import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Caller } from '../knowledge/access/roles.js';
import type { Turns } from '../resolvers/turns.js';
import type { Metrics } from './metrics.js';

/** What the handlers of one request tell each other, in `response.locals`. */
export interface RequestRecord {
  requestId: string;
  caller?: Caller;
  turns: Turns;
  liftTimeLimit: () => void;
  /** The name of the GraphQL operation. */
  operation?: string;
  /** The code of the first error in the answer. */
  code?: string;
  /** The first failure that was not the caller's. */
  fault?: unknown;
}

declare module 'express-serve-static-core' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into Express's own.
  interface Locals extends RequestRecord {}
}

/** The status that proxies log for a caller who left before the answer. */
const CALLER_LEFT = 499;
const ROUTES = ['graphql', 'health', 'metrics'];

/** Gives each request an id and, once it is answered, one line in the log. Headers and inputs are never logged. */
export function recordRequests(logger: Logger, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const [start, route] = [performance.now(), routeOf(request)];
    const given = request.get('x-request-id') ?? '';
    const requestId = /^[\w.=:-]{1,128}$/.test(given) ? given : randomUUID();
    response.setHeader('x-request-id', requestId).locals.requestId = requestId;

    response.on('close', () => {
      const { caller, operation, code, fault: err } = response.locals;
      const status = response.writableEnded ? response.statusCode : CALLER_LEFT;
      const ms = Math.round(10 * (performance.now() - start)) / 10;
      metrics.countRequest(route, status, ms / 1000, code);
      const line = { requestId, route, status, ms, caller: caller?.name, operation, code, err };
      if (err) logger.error(line, 'A request failed');
      else logger[route === 'graphql' || code ? 'info' : 'debug'](line, 'Request');
    });
    next();
  };
}

function routeOf({ path }: Request): string {
  const first = path.split('/')[1]?.toLowerCase();
  return ROUTES.includes(first) ? first : 'console';
}
