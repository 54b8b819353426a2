import type { Server } from 'node:http';
import { ApolloServer, type ApolloServerOptionsWithGateway, type ApolloServerPlugin } from '@apollo/server';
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
import { execute, GraphQLError, type GraphQLSchema, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Knowledge } from '../knowledge/knowledge.js';
import { createContext, type Context } from '../resolvers/context.js';
import { executableSchema } from '../resolvers/executable-schema.js';
import { checkQueryText } from './check-query-text.js';
import { limits } from './limits.js';
import { causeOf, formatError, isFault } from './public-errors.js';
import type { RequestRecord } from './request-record.js';
import { operationRunner } from './run-operation.js';

type ServedContext = Context & { record: RequestRecord };

interface Options {
  httpServer: Server;
  logger: Logger;
  drainSeconds: number;
}

const LOGGED_NAME_LENGTH = 100;
const REMEMBERED = { queries: 200, characters: 10_000 };

/** Stopping it also drains and closes the HTTP server. */
export async function startGraphql(knowledge: Knowledge, { httpServer, logger, drainSeconds }: Options) {
  const apollo = new ApolloServer<ServedContext>({
    gateway: withOwnExecutor(executableSchema()),
    logger,
    formatError,
    // Set outright, because Apollo's defaults follow NODE_ENV.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    plugins: [
      recordErrors,
      ApolloServerPluginDrainHttpServer({ httpServer, stopGracePeriodMillis: 1000 * drainSeconds }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const answer = expressMiddleware(apollo, {
    context({ res: { locals: record } }) {
      const warn = (err: unknown, message: string) =>
        logger.warn({ requestId: record.requestId, err }, message);
      const context = createContext({ warn, ...knowledge }, record.caller!, record.turns);
      return Promise.resolve(Object.assign(context, { record }));
    },
  });
  return {
    handlers: [express.json({ limit: limits.body.maximum }), screen(), answer],
    stop: () => apollo.stop(),
  };
}

/** Clients repeat their queries, so a short one that has passed is not read again. */
function screen(): RequestHandler {
  const passed = new Set<string>();
  return (request, _, next) => {
    const { query } = ((request.method === 'GET' ? request.query : request.body) ?? {}) as {
      query?: unknown;
    };
    if (typeof query === 'string' && !passed.has(query)) {
      checkQueryText(query);
      if (passed.size === REMEMBERED.queries) passed.clear();
      if (query.length <= REMEMBERED.characters) passed.add(query);
    }
    next();
  };
}

/** A gateway is Apollo's one way to replace execution and keep its parsing, validation and handling of errors. */
function withOwnExecutor(schema: GraphQLSchema): ApolloServerOptionsWithGateway<ServedContext>['gateway'] {
  const run = operationRunner();
  return {
    onSchemaLoadOrUpdate(use) {
      use({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => {};
    },
    load: () =>
      Promise.resolve({
        async executor({ document, operation, request: { operationName, variables }, context }) {
          // This runs nothing, and says why no operation was found.
          if (!operation) return execute({ schema, document, operationName });
          const { record } = context as ServedContext;
          record.operation = operation.name?.value.slice(0, LOGGED_NAME_LENGTH);
          // If a mutation were cut short, its caller could not tell what had been written.
          if (operation.operation === OperationTypeNode.MUTATION) record.liftTimeLimit();
          return run({ schema, document, operation, variables }, context as ServedContext).catch(refuse);
        },
      }),
    stop: () => Promise.resolve(),
  };
}

/** Running an operation gives its errors in the result. One that it throws comes from the check before. */
function refuse(originalError: Error): never {
  const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
  throw new GraphQLError(originalError.message, { originalError, extensions });
}

const recordErrors: ApolloServerPlugin<ServedContext> = {
  requestDidStart: ({ contextValue: { record } }) =>
    Promise.resolve({
      willSendResponse({ response: { body }, errors = [] }) {
        const sent = (body.kind === 'single' && body.singleResult.errors) || [];
        record.code ??= sent.at(0)?.extensions?.code as string | undefined;
        record.fault ??= causeOf(errors[sent.findIndex(isFault)]);
        return Promise.resolve();
      },
    }),
};
