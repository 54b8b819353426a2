import { randomBytes } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Ends the name of a file that is still being written. */
export const PARTIAL = '.partial';

/** No reader ever sees part of the file, even after a crash. */
export async function writeWhole(
  path: string,
  data: string | Uint8Array[] | AsyncIterable<Uint8Array>,
  mode?: number,
): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString('hex')}${PARTIAL}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(temporary, data, { flush: true, mode });
    await rename(temporary, path);
  } catch (cause) {
    await rm(temporary, { force: true });
    if ((cause as NodeJS.ErrnoException).code !== 'ENOSPC') throw cause;
    throw new Error(`The disk that holds ${dirname(path)} is full. Free some space, or prune the models`, {
      cause,
    });
  }
  // Or a power cut could keep a later rename and lose this one. Windows cannot sync a folder.
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}
