import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';

/** The path that stands for standard input or output. */
export const STANDARD_STREAM = '-';

const BLOCK_LENGTH = 2 ** 19;
const isGzipped = (path: string) => /\.gz$/i.test(path);

/** A file's text in blocks of about half a megabyte. `onBytes` hears how much of the file has been taken. */
export async function* readText(path: string, onBytes?: (bytes: number) => void): AsyncGenerator<string> {
  const file: Readable & { bytesRead?: number } =
    path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  const bytes: Readable = isGzipped(path) ? file.pipe(createGunzip()) : file;
  file.on('error', (error) => bytes.destroy(error));
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    onBytes?.(0);
    let block = '';
    for await (const chunk of bytes as AsyncIterable<Buffer>) {
      block += decoder.decode(chunk, { stream: true });
      if (block.length < BLOCK_LENGTH) continue;
      yield block;
      onBytes?.(file.bytesRead ?? 0);
      block = '';
    }
    yield block + decoder.decode();
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${explain(cause as NodeJS.ErrnoException)}`, { cause });
  } finally {
    file.destroy();
  }
}

/** What a file is called as the source of its facts or claims. */
export const sourceNameOf = (path: string) => (path === STANDARD_STREAM ? 'standard input' : basename(path));

/** Sixteen hexadecimal digits that stand for a text. */
export async function digestOf(blocks: AsyncIterable<string> | Iterable<string>): Promise<string> {
  const hash = createHash('sha256');
  for await (const block of blocks) hash.update(block);
  return hash.digest('hex').slice(0, 16);
}

/** Replaces a file only once all of the text is on disk. */
export async function writeText(
  path: string,
  text: AsyncIterable<string> | Iterable<string | Uint8Array>,
): Promise<void> {
  if (path === STANDARD_STREAM) return pipeline(text, process.stdout, { end: false });
  const writeTo = (file: Writable) =>
    isGzipped(path) ? pipeline(text, createGzip(), file) : pipeline(text, file);
  const existing = await stat(path).catch(() => undefined);
  try {
    // A pipe or a device must not be replaced.
    if (existing && !existing.isFile()) return await writeTo(createWriteStream(path));
    const target = existing ? await realpath(path) : path;
    const temporary = `${target}.${randomUUID()}.tmp`;
    try {
      await writeTo(createWriteStream(temporary, { flush: true, mode: existing?.mode }));
      await rename(temporary, target);
    } finally {
      await rm(temporary, { force: true });
    }
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${explain(cause as NodeJS.ErrnoException)}`, { cause });
  }
}

function explain({ code, errno = 0, message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return 'it is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in a spreadsheet), or name it *.gz if it is gzipped';
  if (code?.startsWith('Z_')) return `it is not a whole gzip file (${message})`;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
