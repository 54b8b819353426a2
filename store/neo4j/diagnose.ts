import { Neo4jError } from 'neo4j-driver';
import type { Neo4jSettings } from '../open-store.js';
import { StoreError, type StoreErrorCode } from '../store-error.js';

export function diagnose(cause: unknown, { uri, username, database }: Neo4jSettings): unknown {
  if (!(cause instanceof Neo4jError)) return cause;
  // A URI may carry a password, and these messages reach logs.
  const server = `Neo4j at ${uri.replace(/\/\/.*@/, '//')}`;
  const failure = (code: StoreErrorCode, message: string) => new StoreError(code, message, { cause });

  switch (cause.code.split('.').at(-1)) {
    case 'Unauthorized':
    case 'AuthenticationRateLimit':
      return failure(
        'WRONG_CREDENTIALS',
        `${server} refused the password for user "${username}". Check NEO4J_USERNAME and NEO4J_PASSWORD.`,
      );
    case 'CredentialsExpired':
      return failure(
        'WRONG_CREDENTIALS',
        `${server} wants a new password for user "${username}". Set one there.`,
      );
    case 'ServiceUnavailable':
    case 'SessionExpired':
    case 'DatabaseUnavailable':
    case 'NotALeader':
    case 'Terminated':
      return failure(
        'UNAVAILABLE',
        `Cannot reach ${server}. Check that it is running, and that NEO4J_URI is right.`,
      );
    case 'DatabaseNotFound':
      return failure('UNAVAILABLE', `${server} has no database "${database}". Check NEO4J_DATABASE.`);
    case 'TransactionTimedOutClientConfiguration':
    case 'LockClientStopped':
    case 'BookmarkTimeout':
      return failure('BUSY', `${server} did not finish in time. Try again when it is less busy.`);
    case 'MemoryPoolOutOfMemoryError':
      return failure(
        'LIMIT_EXCEEDED',
        `${server} ran out of memory. Write less at once, or raise its heap size.`,
      );
    default:
      return cause;
  }
}
