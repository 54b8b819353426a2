import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sqliteMigrations } from '../../migrations/sqlite/index.js';
import { createStore } from '../create-store.js';
import { StoreError } from '../store-error.js';
import type { Store } from '../store.js';
import { sqliteBulk } from './bulk.js';
import { Connection, sqliteCode, whenUnlocked } from './connection.js';
import { dump } from './dump.js';
import { migrate } from './migrate.js';
import { sqlitePurger } from './purger.js';
import { readPacked } from './read-packed.js';
import { sqliteReader } from './reader.js';
import { allEntities, allEpisodes, allStatements } from './scans.js';
import { scrub } from './scrub.js';
import { sqliteWriter } from './writer.js';

const writerSettings = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL; -- An acknowledged write survives a power cut.
  PRAGMA cache_size = -131072; -- In KiB: room for the pages that one batch of an import touches.
  PRAGMA threads = 2; -- They sort when an index is built.
  PRAGMA journal_size_limit = 268435456;
`;

/** Opens the file, creating it and its folder if need be. Other processes may have it open too. */
export async function openSqliteStore(path: string): Promise<Store> {
  // Otherwise any user of the machine could read what the API keeps behind a key.
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  let opened: Connection | undefined;
  try {
    const writing = (opened = new Connection(path, { timeout: 0 }));
    await whenUnlocked(() => writing.execute(writerSettings));
    await migrate(writing, sqliteMigrations);
    // Reads have their own connection, or they would see the rows of a transaction that is still open.
    const reading = new Connection(path, { readonly: true });
    const [writer, purger] = [sqliteWriter(writing), sqlitePurger(writing)];
    return createStore({
      reader: sqliteReader(reading),
      allEntities: () => allEntities(reading),
      allStatements: (importId) => allStatements(reading, importId),
      packedGraph: () => readPacked(reading, path),
      allEpisodes: () => allEpisodes(reading),
      dump: () => dump(path),
      write: (work) => writing.transaction(() => work(writer, purger)),
      scrub: () => scrub(path),
      bulk: sqliteBulk(writing, writer, purger),
      diagnose: (error) => diagnose(error, path),
      close() {
        reading.close();
        writing.close();
      },
    });
  } catch (error) {
    opened?.close();
    throw diagnose(error, path);
  }
}

function diagnose(cause: unknown, path: string): unknown {
  const unavailable = (message: string) => new StoreError('UNAVAILABLE', message, { cause });
  // An extended code such as SQLITE_IOERR_WRITE starts with its family.
  switch (sqliteCode(cause)?.split('_')[1]) {
    case 'BUSY':
      return new StoreError('BUSY', `Another process is keeping ${path} locked. Try again once it is done.`, {
        cause,
      });
    case 'FULL':
      return unavailable(`The disk that holds ${path} is full. Free some space and try again.`);
    case 'CANTOPEN':
    case 'READONLY':
    case 'IOERR':
      return unavailable(`Cannot read and write ${path}. Check the path, its permissions and the disk.`);
    case 'NOTADB':
    case 'CORRUPT':
      return unavailable(
        `${path} is damaged or is not a SQLite database. Restore it, or use another folder.`,
      );
    default:
      return cause;
  }
}
