export type StoreErrorCode =
  /** An id or a value holds text that no store accepts. */
  | 'INVALID_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'WRONG_CREDENTIALS'
  /** Stopped, unreachable, missing, full or damaged. */
  | 'UNAVAILABLE'
  /** It did not answer, or another writer did not finish, in time. */
  | 'BUSY'
  | 'NOT_EMPTY'
  | 'NEWER_DATABASE';

/** A failure that a user can act on. The message is one line, and says what to do. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly code: StoreErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
