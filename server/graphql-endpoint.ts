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
import { GraphQLError, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Knowledge } from '../knowledge/knowledge.js';
import { createContext, type Context } from '../resolvers/context.js';
import { executableSchema } from '../resolvers/executable-schema.js';
import { checkCost } from './check-cost.js';
import { checkQueryText } from './check-query-text.js';
import { limits } from './limits.js';
import { causeOf, formatError, isFault } from './public-errors.js';
import type { RequestRecord } from './request-record.js';

type ServedContext = Context & { record: RequestRecord };

interface Options {
  httpServer: Server;
  logger: Logger;
  drainSeconds: number;
}

const LOGGED_NAME_LENGTH = 100;

/** Stopping it also drains and closes the HTTP server. */
export async function startGraphql(knowledge: Knowledge, { httpServer, logger, drainSeconds }: Options) {
  const apollo = new ApolloServer<ServedContext>({
    schema: executableSchema(),
    logger,
    formatError,
    // Set outright, because Apollo's defaults follow NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      requestSteps,
      ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: 1000 * drainSeconds }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const execute = expressMiddleware(apollo, {
    context({ res: { locals: record } }) {
      const warn = (err: unknown, message: string) =>
        logger.warn({ requestId: record.requestId, err }, message);
      return Promise.resolve({
        ...createContext({ ...knowledge, warn }, record.caller!, record.turns),
        record,
      });
    },
  });
  return {
    handlers: [express.json({ limit: limits.body.maximum }), screen, execute],
    stop: () => apollo.stop(),
  };
}

const screen: RequestHandler = (request, _, next) => {
  const { query } = ((request.method === 'GET' ? request.query : request.body) ?? {}) as { query?: unknown };
  if (typeof query === 'string') checkQueryText(query);
  next();
};

const requestSteps: ApolloServerPlugin<ServedContext> = {
  requestDidStart: ({ contextValue: { record } }) =>
    Promise.resolve({
      // Here and not in a validation rule, because the cost depends on the variables.
      didResolveOperation({ schema, document, operation, request: { variables } }) {
        record.operation = operation?.name?.value.slice(0, LOGGED_NAME_LENGTH);
        // If a mutation were cut short, its caller could not tell what had been written.
        if (operation?.operation === OperationTypeNode.MUTATION) record.liftTimeLimit();
        try {
          if (operation) checkCost({ schema, document, operation, variables });
          return Promise.resolve();
        } catch (error) {
          const originalError = error as Error;
          const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
          return Promise.reject(new GraphQLError(originalError.message, { originalError, extensions }));
        }
      },
      willSendResponse({ response: { body }, errors = [] }) {
        const sent = (body.kind === 'single' && body.singleResult.errors) || [];
        record.code ??= sent.at(0)?.extensions?.code as string | undefined;
        record.fault ??= causeOf(errors[sent.findIndex(isFault)]);
        return Promise.resolve();
      },
    }),
};
