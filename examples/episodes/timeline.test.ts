import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

test('the example prints what its page shows', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'surmise-timeline-'));
  try {
    await cp('examples/episodes', join(cwd, 'examples/episodes'), { recursive: true });
    const script = resolve('dist/examples/episodes/timeline.js');
    const { stdout } = await promisify(execFile)(process.execPath, [script], { cwd });
    expect(await readFile('docs/episodes.md', 'utf8')).toContain(`\`\`\`text\n${stdout}\`\`\``);
  } finally {
    await rm(cwd, { recursive: true });
  }
});
