/** The calls under way, so that the store is not closed under them. */
export class Calls {
  readonly #running = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();
  readonly closing = this.#closing.signal;

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    this.closing.throwIfAborted();
    const running = work();
    this.#running.add(running);
    try {
      return await running;
    } finally {
      this.#running.delete(running);
    }
  }

  /** Refuses new calls, and waits for the others. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('The graph has been closed'));
    await Promise.allSettled(this.#running);
  }
}
