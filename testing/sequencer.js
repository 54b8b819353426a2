import { statSync } from 'node:fs';

/**
 * A slow suite that started last would run on alone, while the other cores were idle. The last two need the demo's
 * model, so others come between.
 */
const SLOW = [
  'cli/commands/demo.test.ts',
  'cli/commands/train.test.ts',
  'cli/commands/models.test.ts',
  'cli/commands/worker.test.ts',
  'server/memory.test.ts',
  'server/decisions.test.ts',
  'console/console.test.ts',
  'server/predictions.test.ts',
];

/** Jest goes by a file's size unless it has timed it before, and a fresh checkout has no times. */
export default class SlowFirst {
  sort(tests) {
    const slow = SLOW.flatMap((name) => tests.filter(({ path }) => path.endsWith(name)));
    const rest = tests.filter((test) => !slow.includes(test));
    return [...slow, ...rest.sort((a, b) => statSync(b.path).size - statSync(a.path).size)];
  }

  cacheResults() {}
}
