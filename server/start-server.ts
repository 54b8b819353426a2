import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { Knowledge } from '../knowledge/knowledge.js';
import { consoleFiles } from './console-files.js';
import { graphiql } from './graphiql.js';
import { startGraphql } from './graphql-endpoint.js';
import { health } from './health.js';
import { hostGuard, isLoopback } from './host-guard.js';
import { errorHandler, type Logger } from './public-errors.js';

export interface ServerOptions extends Knowledge {
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  /** Names that `Host` and `Origin` may have besides the local ones. With them the guard is on at any address. */
  allowedHosts?: readonly string[];
  logger: Logger;
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:4000`, with no path. */
  url: string;
  /** Lets requests in flight finish. The store stays open. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, inference, host = '127.0.0.1', port = 4000, allowedHosts, logger } = options;
  const app = express().disable('x-powered-by').disable('etag');
  const httpServer = createServer(app);
  const warn = (err: unknown, message: string) => logger.warn({ err }, message);
  const graphql = await startGraphql({ store, inference, warn }, httpServer, logger);

  await once(httpServer.listen(port, host), 'listening');
  const { address, family, port: boundPort } = httpServer.address() as AddressInfo;
  if (isLoopback(address) || allowedHosts) app.use(hostGuard(allowedHosts));
  if (!isLoopback(address))
    logger.warn(`Anyone who can reach ${address} port ${boundPort} can read and change the graph.`);
  app
    .use('/graphql', graphql.handlers)
    .use('/health', health(options))
    .use(consoleFiles(), graphiql())
    .use(errorHandler(logger));

  return { url: `http://${family === 'IPv6' ? `[${address}]` : address}:${boundPort}`, close: graphql.stop };
}
