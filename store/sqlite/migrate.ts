import { pendingMigrations } from '../pending-migrations.js';
import { type Connection, whenUnlocked } from './connection.js';

export async function migrate(connection: Connection, migrations: readonly string[]): Promise<void> {
  const pending = () =>
    pendingMigrations(migrations, connection.sql<number>('PRAGMA user_version').pluck().get()!);
  // Asked first without the write lock, so that opening a current database never waits for an import.
  if ((await whenUnlocked(pending)).length === 0) return;
  await connection.transaction(() => {
    for (const script of pending()) connection.execute(script);
    connection.execute(`PRAGMA user_version = ${migrations.length}`);
  });
}
