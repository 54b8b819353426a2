import type { ErrorRequestHandler, Response } from 'express';
import type { GraphQLFormattedError } from 'graphql';
import { GraphQLError } from 'graphql';
import { Denial } from '../knowledge/access/roles.js';
import { StoreError } from '../knowledge/knowledge.js';
import { overLimit, Refusal, type RefusalCode } from '../knowledge/refusal.js';
import { limits } from './limits.js';

const REFUSAL_CODES: Record<RefusalCode, string> = {
  'bad-input': 'BAD_USER_INPUT',
  'limit-exceeded': 'LIMIT_EXCEEDED',
  conflict: 'CONFLICT',
  'bad-cursor': 'BAD_CURSOR',
  'cursor-expired': 'CURSOR_EXPIRED',
};

/** The codes that are not the caller's doing. Their causes go to the log. */
const FAULTS = ['STORE_UNAVAILABLE', 'ISSUER_UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

/** By limit or by code, for errors outside Apollo. The rest are 400. */
const STATUSES: Partial<Record<string, number>> = {
  body: 413,
  rate: 429,
  time: 503,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  INTERNAL_SERVER_ERROR: 500,
  STORE_UNAVAILABLE: 503,
  ISSUER_UNAVAILABLE: 503,
};

const publicError = (code: string, message: string, details?: Refusal['details']) => ({
  message,
  extensions: { code, ...details },
});

/** What a client may know of an error. */
export function disclose(error: unknown) {
  if (error instanceof Refusal) return publicError(REFUSAL_CODES[error.code], error.message, error.details);
  if (error instanceof Denial) return publicError(error.code, error.message);
  if (!(error instanceof StoreError))
    return publicError('INTERNAL_SERVER_ERROR', 'The server failed. Its log has the cause.');
  if (error.code === 'INVALID_INPUT') return publicError('BAD_USER_INPUT', error.message);
  if (error.code === 'LIMIT_EXCEEDED') return publicError('LIMIT_EXCEEDED', error.message);
  return publicError('STORE_UNAVAILABLE', 'The store is not answering. Try again shortly.');
}

export function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError ? (error.originalError ?? error) : error;
}

export function isFault({ extensions }: GraphQLFormattedError): boolean {
  return FAULTS.includes(extensions?.code as string);
}

/** For errors inside Apollo. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = causeOf(error);
  const isAboutTheQuery = cause instanceof GraphQLError && !isFault(formatted);
  return isAboutTheQuery ? formatted : { ...formatted, ...disclose(cause) };
}

/** For errors outside Apollo, in the same shape. */
export function sendError(response: Response, error: unknown, body = disclose(error), status?: number): void {
  const { code, limit } = body.extensions;
  Object.assign(response.locals, { code, fault: isFault(body) ? error : undefined });
  if (code === 'UNAUTHENTICATED') response.setHeader('www-authenticate', 'Bearer');
  response.status(status ?? STATUSES[limit ?? code] ?? 400).json({ errors: [body] });
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters.
export const errorHandler: ErrorRequestHandler = (error: Error & { status?: number }, _, response, __) => {
  // Passing it on would make Express print its stack. If the answer is whole, the time limit gave it.
  if (response.headersSent) return void (response.writableEnded || response.destroy());
  const { status = 500, message } = error;
  if (status === STATUSES.body) sendError(response, overLimit(limits.body));
  else if (status >= 500) sendError(response, error);
  else
    sendError(
      response,
      error,
      publicError('BAD_REQUEST', `The request could not be read: ${message}`),
      status,
    );
};
