import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/** V8 does not count shared memory, where a model lies, so dropping one never prompts it to collect. */
export function collectGarbage(): void {
  if (!collect) setFlagsFromString('--expose-gc');
  (collect ??= runInNewContext('gc') as () => void)();
}
