import { expect, test } from '@jest/globals';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { startProgress } from './progress.js';

test('off a terminal, progress is a plain line every few seconds', () => {
  const output = new PassThrough({ encoding: 'utf8' });
  let seconds = 0;
  const { report, stop } = startProgress(output, () => seconds * 1000);
  for (; seconds < 10; seconds++) report({ stage: 'Training', done: seconds, total: 10, note: 'loss 0.3' });
  report({ stage: 'Scanning', done: 1234 });
  stop();
  expect(output.read()).toBe('Training: 50%, loss 0.3\nScanning: 1,234\n');
});

test('on a terminal, it is a bar that fits the width and is wiped at the end', () => {
  const output = Object.assign(new PassThrough({ encoding: 'utf8' }), { isTTY: true, columns: 40 });
  const { report, stop } = startProgress(output);
  report({ stage: 'Training', done: 1, total: 4, note: 'a long note' });
  expect(stripVTControlCharacters(output.read() as string)).toBe('Training  ██████░░░░░░░░░░░░░░░░░░  25%');
  stop();
  expect(output.read()).toBe('\x1b[1G\x1b[2K');
});
