import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Knowledge } from '../knowledge/knowledge.js';
import { admit } from './admit.js';
import { consoleFiles } from './console-files.js';
import { type Identify, loadCredentials } from './credentials.js';
import { expressServer } from './express-server.js';
import { graphiql } from './graphiql.js';
import { startGraphql } from './graphql-endpoint.js';
import { health } from './health.js';
import { hostGuard } from './host-guard.js';
import type { JwtSettings } from './jwt.js';
import { limits } from './limits.js';
import { createMetrics } from './metrics.js';
import { errorHandler } from './public-errors.js';
import { recordRequests } from './request-record.js';
import { timeLimit } from './time-limit.js';

export interface ServerOptions extends Knowledge {
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  /** Names that `Host` and `Origin` may have besides the local ones. With them the guard is always on. */
  allowedHosts?: readonly string[];
  jwt?: JwtSettings;
  /** Requests a minute for each caller. */
  rateLimit?: number;
  /** In seconds. */
  timeLimit?: number;
  logger: Logger;
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:4000`, with no path. */
  url: string;
  /** Lets requests in flight finish, for as long as the time limit. The store stays open. */
  close(): Promise<void>;
}

/** Longer than load balancers keep an idle connection, so that none is closed just as they use it. */
const KEEP_ALIVE_MS = 65_000;

/** The console and GraphiQL set their own policies. HSTS is for whatever ends TLS to decide. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  },
  strictTransportSecurity: false,
  xFrameOptions: { action: 'deny' },
});

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, inference, modelsFolder, host = '127.0.0.1', port = 4000, logger } = options;
  const { timeLimit: seconds = limits.time.maximum } = options;
  const { address, family } = await lookup(host);
  const credentials = await loadCredentials(options, address, options.jwt);
  const metrics = createMetrics(options);
  const entry = (identify: Identify) => [timeLimit(seconds), admit(identify, options.rateLimit)];

  const app = express().disable('x-powered-by').disable('etag');
  const httpServer = expressServer(app, { keepAliveTimeout: KEEP_ALIVE_MS });
  const graphql = await startGraphql(
    { store, inference, modelsFolder },
    { httpServer, logger, drainSeconds: seconds },
  );
  app
    .use(recordRequests(logger, metrics), securityHeaders)
    // Probes come by any name and have no key.
    .use('/health', health(options))
    .use(hostGuard(credentials.isOpen, options.allowedHosts))
    .all('/graphql{/*rest}', entry(credentials.identify), graphql.handlers)
    .get('/metrics', entry(credentials.identifyMonitor), metrics.serve)
    .use(consoleFiles(), graphiql())
    .use(errorHandler);

  await once(httpServer.listen(port, address), 'listening');
  const bound = httpServer.address() as AddressInfo;
  return { url: `http://${family === 6 ? `[${address}]` : address}:${bound.port}`, close: graphql.stop };
}
