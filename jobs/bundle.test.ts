import { afterAll, expect, test } from '@jest/globals';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Arena } from '../ml/compute/arena.js';
import type { Matrix } from '../ml/compute/matrix.js';
import { packBundle, readBundle, readBundleMembers, verifyBundle } from './bundle.js';

const folder = mkdtempSync(join(tmpdir(), 'surmise-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const arena = new Arena();
const matrix = arena.allocate(2, 8);
arena.floats(matrix).set([1.5, -2], 7);
const plain = {
  ids: ['007', '$tensor', 'é\n'],
  parts: [{ counts: Int32Array.of(1, -2), none: new Uint16Array(0), shorts: Uint16Array.of(9) }],
};
const bytes = Buffer.concat(packBundle({ ...plain, matrix }, arena, { mrr: 0.25 }));

function read(contents: Buffer, into = new Arena()) {
  writeFileSync(join(folder, 'model'), contents);
  return readBundle(join(folder, 'model'), into);
}

test('A bundle gives back what went in', async () => {
  const into = new Arena();
  const { matrix: copy, ...rest } = (await read(bytes, into)) as { matrix: Matrix };
  expect(rest).toEqual(plain);
  expect(await verifyBundle(join(folder, 'model'))).toEqual({ mrr: 0.25 });
  expect(into.floats(copy)).toEqual(arena.floats(matrix));
});

test('A bundle gives back arrays that are larger, or more, than one read takes', async () => {
  const large = new Int32Array(2_200_000).map((_, i) => i);
  const many = Array.from({ length: 2100 }, (_, i) => Int32Array.of(i));
  const copy = (await read(Buffer.concat(packBundle({ many, large }, arena)))) as Record<string, Int32Array>;
  expect(copy.many).toEqual(many);
  expect(copy.large.findLastIndex((value, i) => value === i)).toBe(large.length - 1);
});

test('Some members can be read without the others', async () => {
  writeFileSync(join(folder, 'model'), bytes);
  expect(await readBundleMembers(join(folder, 'model'), ['parts'])).toEqual({ parts: plain.parts });
});

test('A bundle is a safetensors file whose tensors fill it without gaps', () => {
  const headerEnd = 8 + Number(bytes.readBigUInt64LE());
  const { __metadata__: metadata, ...tensors } = JSON.parse(
    bytes.subarray(8, headerEnd).toString(),
  ) as Record<string, { data_offsets: number[] }>;
  expect(metadata).toMatchObject({ format: '2' });
  expect(tensors.matrix).toMatchObject({ dtype: 'F32', shape: [2, 8] });
  const offsets = Object.values(tensors).map((tensor) => tensor.data_offsets);
  expect([...offsets.map(([from]) => from), bytes.length - headerEnd]).toEqual([
    0,
    ...offsets.map(([, to]) => to),
  ]);
});

test.each([
  ['cut short', bytes.subarray(0, -1), 'cut short'],
  ['not a bundle', Buffer.from('not a model at all'), 'cut short'],
  ['changed', Buffer.from(bytes.toString('latin1').replace('007', '008'), 'latin1'), 'checksum'],
  [
    'changed in its header',
    Buffer.from(bytes.toString('latin1').replace('matrix', 'matrox'), 'latin1'),
    'checksum',
  ],
  [
    'from a later release',
    Buffer.from(bytes.toString('latin1').replace('"format":"2"', '"format":"3"'), 'latin1'),
    'format 3',
  ],
])('A file that is %s is refused', async (_, contents, cause) => {
  await expect(read(contents)).rejects.toThrow(cause);
  await expect(verifyBundle(join(folder, 'model'))).rejects.toThrow(cause);
});
