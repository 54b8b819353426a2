import neo4j from 'neo4j-driver';
import { pendingMigrations } from '../pending-migrations.js';
import type { Connection } from './connection.js';

/** Processes that race here repeat one another's statements, which is harmless. */
export async function migrate(
  connection: Connection,
  migrations: readonly (readonly string[])[],
): Promise<void> {
  const [state] = await connection.read<{ version: number }>(
    `MATCH (state:SurmiseState {name: 'schema'}) RETURN state.version AS version`,
  );
  let version = state?.version ?? 0;
  for (const statements of pendingMigrations(migrations, version)) {
    for (const statement of statements) await connection.transaction((run) => run(statement));
    const parameters = { version: neo4j.int(++version) };
    await connection.transaction(async (run) => {
      await run('CALL db.awaitIndexes()');
      await run(
        // The first SET locks the node, so that a slower process cannot take the version back.
        `MERGE (state:SurmiseState {name: 'schema'}) SET state.migratedAt = datetime()
         WITH state WHERE coalesce(state.version, 0) < $version SET state.version = $version`,
        parameters,
      );
    });
  }
}
