import type { Server } from 'node:http';
import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type RequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import type { Knowledge } from '../knowledge/knowledge.js';
import { createContext, type Context } from '../resolvers/context.js';
import { executableSchema } from '../resolvers/executable-schema.js';
import { checkCost } from './check-cost.js';
import { checkQueryText } from './check-query-text.js';
import { limits } from './limits.js';
import { errorFormatter, type Logger } from './public-errors.js';

/** Stopping it also drains and closes the HTTP server. */
export async function startGraphql(knowledge: Knowledge, httpServer: Server, logger: Logger) {
  const apollo = new ApolloServer<Context>({
    schema: executableSchema(),
    logger,
    formatError: errorFormatter(logger),
    // Set outright, because Apollo's defaults follow NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      costLimit,
      ApolloServerPluginDrainHttpServer({ httpServer }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const execute = expressMiddleware(apollo, { context: () => Promise.resolve(createContext(knowledge)) });
  return {
    handlers: [express.json({ limit: limits.body.maximum }), screen, execute],
    stop: () => apollo.stop(),
  };
}

const screen: RequestHandler = (request, response, next) => {
  const { query } = ((request.method === 'GET' ? request.query : request.body) ?? {}) as { query?: unknown };
  if (typeof query === 'string') checkQueryText(query);
  response.setHeader('cache-control', 'no-store');
  next();
};

/** A plugin and not a validation rule, because the cost depends on the variables. */
const costLimit: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request: { variables } }) {
        try {
          if (operation) checkCost({ schema, document, operation, variables });
          return Promise.resolve();
        } catch (error) {
          const originalError = error as Error;
          const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
          return Promise.reject(new GraphQLError(originalError.message, { originalError, extensions }));
        }
      },
    }),
};
