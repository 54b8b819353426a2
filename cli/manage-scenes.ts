import { readScenes } from '../formats/scene-files.js';
import { writeText } from '../formats/text-file.js';
import { importScenes, removeScenes } from '../knowledge/perception/write-scenes.js';
import { readShelf } from '../store/read-shelf.js';
import { sceneShelf } from '../store/scenes.js';
import { describeTally, EXIT_ROWS_REJECTED } from './print-tally.js';
import { count, printable } from './print.js';
import { withStore } from './settings.js';

export async function importSceneFiles(files: string[]): Promise<void> {
  const table = files.find((path) => /\.[ct]sv(\.gz)?$/i.test(path));
  if (table) throw new Error(`${table}: scenes come as JSON Lines, one scene a line, not as a table`);
  const lines: string[] = [];
  await withStore(async (store) => {
    for (const path of files) {
      const tally = await importScenes(
        { store },
        {
          batches: readScenes(path),
          onRejected: ({ line, problem }) => console.error(printable(`${path}:${line}: ${problem}`)),
        },
      );
      if (tally.rejected > 0) process.exitCode = EXIT_ROWS_REJECTED;
      lines.push(`${path}: ${describeTally(tally, 'scenes')}`);
    }
  });
  // Printed at the end, so that a reader who leaves early cannot cut the work short.
  console.log(lines.join('\n'));
}

export function exportScenes(path: string): Promise<void> {
  return withStore((store) => {
    async function* text() {
      for await (const scenes of readShelf(store, sceneShelf))
        yield scenes.map((scene) => `${JSON.stringify(scene)}\n`).join('');
    }
    return writeText(path, text());
  });
}

export async function forgetScenes(ids: string[]): Promise<void> {
  const removed = await withStore((store) => removeScenes({ store }, ids));
  console.log(`Removed ${count(removed, 'scene')}`);
  if (removed < new Set(ids).size)
    throw new Error('Not every id names a scene. "surmise scenes export" lists them');
}
