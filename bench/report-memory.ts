import { appendFileSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** On Linux, `maxRSS` starts from what the parent process held. */
function peakKilobytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]);
}

// Loaded ahead of a command under measurement, and of the trainer that it forks. Each adds its peak in megabytes.
if (isMainThread) {
  process.on('exit', () => appendFileSync(process.env.PEAK_MEMORY_FILE!, `${peakKilobytes() / 1024}\n`));
}
