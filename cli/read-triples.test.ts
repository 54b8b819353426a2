import { afterAll, expect, test } from '@jest/globals';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readTriples } from './read-triples.js';

const folder = mkdtempSync(join(tmpdir(), 'surmise-triples-'));
const path = join(folder, 'valid.tsv');
afterAll(() => rmSync(folder, { recursive: true }));

test('gives the triples that an import would store', async () => {
  writeFileSync(path, 'a\tp\tb\na\tage\t"07"^^integer\n');
  expect(await readTriples(path)).toEqual([
    { subject: 'a', predicate: 'p', object: 'b' },
    { subject: 'a', predicate: 'age', object: { text: '7', datatype: 'integer' } },
  ]);
});

test('stops at a bad row', async () => {
  writeFileSync(path, 'a\tp\tb\n\tp\tc\n');
  await expect(readTriples(path)).rejects.toThrow('valid.tsv:2: The subject is missing');
});
