import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { generatedFiles } from './generated-files.js';

test('the generated types and references match the SDL and the settings; if not, run `npm run generate`', async () => {
  const files = Object.entries(await generatedFiles());
  expect(files).not.toHaveLength(0);
  const stale = files.filter(([path, text]) => readFileSync(path, 'utf8') !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});
