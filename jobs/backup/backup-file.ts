// A backup is a line that names its format, then blocks, then the SHA-256 of all that came before. A block is a length
// and that many bytes of deflated JSON: a list of entries. A model's entry ends its block, and its bytes follow it.
import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { promisify } from 'node:util';
import { constants, deflateRaw, inflateRaw } from 'node:zlib';
import type { Part } from '../../store/dump.js';

export type Entry =
  | Part
  | { kind: 'model'; line: string; version: string; size: number; bytes: AsyncIterable<Uint8Array> }
  | { kind: 'served'; line: string; versions: string[] };

/** Goes up with any change to the entries, or to what a kind of note holds. */
const FORMAT = 1;
const TITLE = `Surmise backup ${FORMAT}\n`;
const LENGTH_BYTES = 4;
const DIGEST_BYTES = 32;
const BLOCK_LENGTH = 1 << 20;
const CHUNK_BYTES = 1 << 20;

export async function* encodeBackup(entries: AsyncIterable<Entry>): AsyncIterable<Uint8Array> {
  const hash = createHash('sha256');
  for await (const bytes of contentsOf(entries)) {
    hash.update(bytes);
    yield bytes;
  }
  yield hash.digest();
}

async function* contentsOf(entries: AsyncIterable<Entry>): AsyncIterable<Uint8Array> {
  yield Buffer.from(TITLE);
  let text = '';
  for await (const entry of entries) {
    text += `,${JSON.stringify({ ...entry, bytes: undefined })}`;
    if (entry.kind !== 'model' && text.length < BLOCK_LENGTH) continue;
    yield* blockOf(text);
    text = '';
    if (entry.kind === 'model') yield* entry.bytes;
  }
  yield* blockOf(text);
}

async function* blockOf(text: string): AsyncIterable<Uint8Array> {
  const packed = await promisify(deflateRaw)(`[${text.slice(1)}]`, { level: constants.Z_BEST_SPEED });
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(packed.length);
  yield* [length, packed];
}

/** The format that a file says it has, if it is a backup. */
export async function formatOf(file: FileHandle): Promise<number | undefined> {
  const { buffer } = await file.read(Buffer.alloc(TITLE.length + 8), { position: 0 });
  const match = /^Surmise backup (\d+)\n/.exec(buffer.toString('latin1'));
  return match ? Number(match[1]) : undefined;
}

/** Checks every byte of the file before it gives the entries. `name` is for messages. */
export async function decodeBackup(file: FileHandle, name: string): Promise<AsyncIterable<Entry>> {
  const format = await formatOf(file);
  if (format === undefined) throw new Error(`${name} is not a file that "surmise backup" wrote`);
  if (format !== FORMAT)
    throw new Error(
      `${name} has format ${format}, and this release reads ${FORMAT}. Use the one that wrote it`,
    );

  const end = (await file.stat()).size - DIGEST_BYTES;
  const hash = createHash('sha256');
  for await (const chunk of chunksOf(file, 0, end)) hash.update(chunk);
  if (end < TITLE.length || !hash.digest().equals(await read(file, end, DIGEST_BYTES)))
    throw new Error(`${name} is cut short or damaged: its checksum does not match. Use another copy`);
  return entriesIn(file, end);
}

async function* entriesIn(file: FileHandle, end: number): AsyncIterable<Entry> {
  for (let position = TITLE.length; position < end;) {
    const length = (await read(file, position, LENGTH_BYTES)).readUInt32LE();
    const text = await promisify(inflateRaw)(await read(file, position + LENGTH_BYTES, length));
    position += LENGTH_BYTES + length;
    for (const entry of JSON.parse(text.toString()) as Entry[])
      yield entry.kind === 'model'
        ? { ...entry, bytes: chunksOf(file, position, (position += entry.size)) }
        : entry;
  }
}

export async function* chunksOf(file: FileHandle, start: number, end: number): AsyncIterable<Uint8Array> {
  for (let position = start; position < end; position += CHUNK_BYTES)
    yield await read(file, position, Math.min(CHUNK_BYTES, end - position));
}

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), { position });
  if (bytesRead < length) throw new Error('A file shrank while it was being read. Try again');
  return buffer;
}
