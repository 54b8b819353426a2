/** How long a request may hold the event loop before others get in. */
const SLICE_MS = 10;

/** Cuts one request's work into slices. Work waits for a turn before each piece that is heavy or repeated. */
export class Turns {
  #sliceEnd?: number;
  #waiting: (() => void)[] = [];
  #releasing?: Promise<void>;
  #stopped?: Error;

  get mustWait(): boolean {
    return this.#stopped !== undefined || this.#isSliceSpent();
  }

  /** Gives `value` in a turn. What the awaiting code does before its next `await` counts as that turn's work. */
  next<Value = void>(value?: Value | Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      Promise.resolve(value).then((ready) => {
        this.#waiting.push(() => (this.#stopped ? reject(this.#stopped) : resolve(ready as Value)));
        this.#releasing ??= this.#release();
      }, reject);
    });
  }

  /** Calls back once nothing more can run, so that slicing does not break one batch of reads into many. */
  readonly whenIdle = (callback: () => void): void => {
    const check = () => (this.#releasing ? this.#releasing.then(() => this.whenIdle(callback)) : callback());
    // From a microtask, the next tick comes after every other microtask.
    queueMicrotask(() => process.nextTick(check));
  };

  /** Fails every turn from now on. */
  stop(reason: Error): void {
    this.#stopped ??= reason;
  }

  /** A slice starts with the first work since the event loop last turned, so waiting for the store spends none. */
  #isSliceSpent(): boolean {
    if (this.#sliceEnd !== undefined) return performance.now() > this.#sliceEnd;
    this.#sliceEnd = performance.now() + SLICE_MS;
    setImmediate(() => (this.#sliceEnd = undefined));
    return false;
  }

  async #release(): Promise<void> {
    // An array's iterator also reaches what is pushed meanwhile.
    for (const resume of this.#waiting) {
      while (this.#isSliceSpent()) await new Promise(setImmediate);
      resume();
      // The resumed code runs first, so the clock above sees its work.
      await Promise.resolve();
    }
    this.#waiting = [];
    this.#releasing = undefined;
  }
}
