import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/** V8 does not count shared memory, where a model lies, so dropping one never prompts it to collect. */
export function collectGarbage(): void {
  if (!collect) setFlagsFromString('--expose-gc');
  (collect ??= runInNewContext('gc') as () => void)();
}

const LARGE_BYTES = 3 * 2 ** 30;

/** For use between steps that may leave large arrays behind. In a small process it is not worth the time. */
export function collectGarbageIfLarge(): void {
  if (process.memoryUsage.rss() > LARGE_BYTES) collectGarbage();
}
