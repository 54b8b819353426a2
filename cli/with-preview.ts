import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ImportTarget } from '../knowledge/importing/import-rows.js';
import { preview } from '../knowledge/importing/preview.js';
import { readSettings, withStore } from './settings.js';

/** Like `withStore`, but what `work` writes goes to a temporary database. */
export function withPreview(work: (target: ImportTarget) => Promise<void>): Promise<void> {
  const settings = readSettings();
  const folder = mkdtempSync(join(tmpdir(), 'surmise-'));
  // The copy of the user's data must not outlive an interrupted run.
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  // Opening a store that is not there would create it.
  const isMissing = settings.store.kind === 'sqlite' && !existsSync(settings.store.path);
  return withStore(
    (scratch) => (isMissing ? work(scratch) : withStore((store) => work(preview(store, scratch)))),
    {
      ...settings,
      store: { kind: 'sqlite', path: join(folder, 'preview.db') },
    },
  );
}
