import { existsSync } from 'node:fs';
import { backUp } from '../jobs/backup/back-up.js';
import { copyStore, restore, withBackup } from '../jobs/backup/restore.js';
import { countInto, emptyTally, type Tally } from '../jobs/backup/tally.js';
import { openStoreToLoad } from '../store/open-store.js';
import type { Store } from '../store/store.js';
import { count } from './print.js';
import { withProgress } from './progress.js';
import { readSettings, type Settings, sqliteIn, withStore } from './settings.js';

export async function backUpTo(file: string): Promise<void> {
  if (file === '-') throw new Error('A backup is a file, and cannot go to standard output. Give its name');
  const tally = await withStore((store, { modelsFolder }) =>
    showing('Backing up', (onProgress) => backUp({ store, modelsFolder, onProgress }, file)),
  );
  console.log(`Backed up ${describe(tally)} to ${file}`);
}

export async function checkBackup(file: string): Promise<void> {
  const tally = emptyTally();
  await withBackup(file, async (entries) => {
    for await (const entry of entries) countInto(tally, entry);
  });
  console.log(`${file} is sound, and holds ${describe(tally)}`);
}

export async function restoreFrom(file: string): Promise<void> {
  const settings = readSettings();
  const tally = await withBackup(file, (entries) =>
    withTarget(settings, (store) =>
      showing('Restoring', (onProgress) => restore({ ...settings, store, onProgress }, entries)),
    ),
  );
  console.log(`Restored ${describe(tally)}`);
}

export async function moveToNeo4j(): Promise<void> {
  const settings = readSettings();
  const sqlite = sqliteIn(settings.home);
  if (settings.store.kind !== 'neo4j')
    throw new Error('Set NEO4J_URI and NEO4J_PASSWORD to the Neo4j server to move the graph to');
  if (!existsSync(sqlite.path))
    throw new Error(`There is no graph to move in ${sqlite.path}. Check SURMISE_HOME`);

  async function move(from: Store, to: Store) {
    const position = await from.logPosition();
    const tally = await showing('Moving', (onProgress) => copyStore(from, to, onProgress));
    console.log(`Copied ${describe(tally)} to Neo4j. Keep NEO4J_URI set from now on`);
    if ((await from.logPosition()) !== position)
      throw new Error(
        'Something wrote to SQLite meanwhile, and Neo4j lacks that. Stop it, and move into a new database',
      );
    console.error(`${sqlite.path} is as it was. Delete it once you are content: erasing will not reach it`);
  }
  await withStore((from) => withTarget(settings, (to) => move(from, to)), { ...settings, store: sqlite });
}

async function withTarget<Result>(settings: Settings, work: (store: Store) => Promise<Result>) {
  const store = await openStoreToLoad(settings.store);
  return work(store).finally(() => store.close());
}

function showing(stage: string, work: (onProgress: (tally: Tally) => void) => Promise<Tally>) {
  return withProgress(({ report }) =>
    work(({ entities, facts, episodes, notes }) =>
      report({ stage, done: entities + facts + episodes + notes }),
    ),
  );
}

function describe({ entities, facts, episodes, notes, models }: Tally): string {
  const counts = [
    count(entities, 'entity', 'entities'),
    count(facts, 'fact'),
    ...(episodes > 0 ? [count(episodes, 'episode')] : []),
    count(notes, 'note'),
  ];
  return new Intl.ListFormat('en-GB').format(
    models > 0 ? [...counts, count(models, 'model version')] : counts,
  );
}
