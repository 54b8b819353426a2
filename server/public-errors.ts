import type { ErrorRequestHandler } from 'express';
import type { GraphQLFormattedError } from 'graphql';
import { GraphQLError } from 'graphql';
import type { Logger as Pino } from 'pino';
import { StoreError } from '../knowledge/knowledge.js';
import { overLimit, Refusal, type RefusalCode } from '../knowledge/refusal.js';
import { limits } from './limits.js';

export type Logger = Pick<Pino, 'debug' | 'info' | 'warn' | 'error'>;

const REFUSAL_CODES: Record<RefusalCode, string> = {
  'bad-input': 'BAD_USER_INPUT',
  'limit-exceeded': 'LIMIT_EXCEEDED',
  conflict: 'CONFLICT',
  'bad-cursor': 'BAD_CURSOR',
  'cursor-expired': 'CURSOR_EXPIRED',
};

const publicError = (code: string, message: string, details?: object) => ({
  message,
  extensions: { code, ...details },
});

/** What a client may know of an error. A fault of ours goes to the log in full. */
function disclose(error: unknown, log: (error: unknown) => void) {
  if (error instanceof Refusal) return publicError(REFUSAL_CODES[error.code], error.message, error.details);
  if (error instanceof StoreError && error.code === 'INVALID_INPUT')
    return publicError('BAD_USER_INPUT', error.message);
  if (error instanceof StoreError && error.code === 'LIMIT_EXCEEDED')
    return publicError('LIMIT_EXCEEDED', error.message);
  log(error);
  return error instanceof StoreError
    ? publicError('STORE_UNAVAILABLE', 'The store is not answering. Try again shortly.')
    : publicError('INTERNAL_SERVER_ERROR', 'The server failed. Its log has the cause.');
}

/** For errors inside Apollo. */
export function errorFormatter(logger: Logger) {
  // One failed batch fails every field that waits on it.
  let lastLogged: unknown;
  function log(error: unknown): void {
    if (error !== lastLogged) logger.error({ err: error }, 'A request failed');
    lastLogged = error;
  }

  return (formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError => {
    const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
    const isAboutTheQuery =
      cause instanceof GraphQLError && formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR';
    return isAboutTheQuery ? formatted : { ...formatted, ...disclose(cause, log) };
  };
}

/** For errors before Apollo, in the same shape. */
export function errorHandler(logger: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number; type?: string }, _, response, next) => {
    if (response.headersSent) return next(error);
    const send = (status: number, body: object) => void response.status(status).json({ errors: [body] });
    const log = (err: unknown) => logger.error({ err }, 'A request failed');

    if (error.type === 'entity.too.large') send(413, disclose(overLimit(limits.body), log));
    else if (error.status !== undefined && error.status < 500)
      send(error.status, publicError('BAD_REQUEST', `The request could not be read: ${error.message}`));
    else send(error instanceof Refusal ? 400 : 500, disclose(error, log));
  };
}
