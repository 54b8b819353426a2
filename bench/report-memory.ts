import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// Loaded ahead of a command under measurement, and of the trainer that it forks. Each adds its peak in megabytes.
if (isMainThread) {
  process.on('exit', () =>
    appendFileSync(process.env.PEAK_MEMORY_FILE!, `${process.resourceUsage().maxRSS / 1024}\n`),
  );
}
