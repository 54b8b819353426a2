import { StoreError } from './store-error.js';

/** The migrations that a database still lacks. Its `version` is the number of them that it has had. */
export function pendingMigrations<Migration>(migrations: readonly Migration[], version: number): Migration[] {
  if (version > migrations.length) {
    throw new StoreError(
      'NEWER_DATABASE',
      `The database has schema version ${version}, and this Surmise knows only up to ${migrations.length}. Upgrade Surmise.`,
    );
  }
  return migrations.slice(version);
}
