import { statSync } from 'node:fs';

/** They train whole models. One that started last would run on alone, while the other cores were idle. */
const SLOW = ['console/console.test.ts', 'cli/commands/train.test.ts', 'server/predictions.test.ts'];

const weightOf = ({ path }) => (SLOW.some((name) => path.endsWith(name)) ? 1e9 : 0) + statSync(path).size;

/** Jest goes by a file's size unless it has timed it before, and a fresh checkout has no times. */
export default class SlowFirst {
  sort(tests) {
    return tests.toSorted((a, b) => weightOf(b) - weightOf(a));
  }

  cacheResults() {}
}
