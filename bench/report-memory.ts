import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

// Loaded ahead of a command under measurement, whose parent reads the peak in megabytes from descriptor 3.
if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));
