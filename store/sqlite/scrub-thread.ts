import Sqlite from 'better-sqlite3';
import { parentPort, workerData } from 'node:worker_threads';

/** Says what went wrong, if anything did. */
function rewrite(path: string): string | null {
  let database: Sqlite.Database | undefined;
  try {
    database = new Sqlite(path, { timeout: 60_000, fileMustExist: true });
    // `secure_delete` would miss the copies of a row that splitting a page leaves behind.
    database.exec('PRAGMA synchronous = FULL; VACUUM');
    const isBlocked = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
    return isBlocked ? 'another process, such as a backup, is still reading them' : null;
  } catch (error) {
    return (error as Error).message;
  } finally {
    database?.close();
  }
}

parentPort!.postMessage(rewrite(workerData as string));
