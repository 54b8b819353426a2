import type { Backend, Purger, Writer } from '../backend.js';
import type { Connection } from './connection.js';
import { insertEntities, insertStatements } from './writer.js';

const leastForBulk = 50_000;

/**
 * Rows land all over the secondary indexes, so each commit of a large import would rewrite most of them. An import
 * that dwarfs the graph is therefore one transaction, which builds them once at its end. Objects come in no order
 * either, so their entities are made then too. Readers see the graph as it was until then, indexes included.
 */
export function sqliteBulk(connection: Connection, writer: Writer, purger: Purger): Backend['bulk'] {
  const insert: Writer['insert'] = (statements, provenance) => {
    insertEntities(connection, new Set(statements.map(({ subject }) => subject)));
    insertStatements(connection, statements, provenance);
  };
  return {
    suits: (count) =>
      count >= leastForBulk &&
      !connection
        .sql('SELECT 1 FROM statements UNION ALL SELECT 1 FROM episodes LIMIT 1 OFFSET ?')
        .get(Math.floor(count / 2)),

    write: (work) =>
      connection.transaction(async () => {
        const indexes = connection
          .sql<{ name: string; sql: string }>(
            `SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name IN ('statements', 'episodes')`,
          )
          .all();
        for (const { name } of indexes) connection.execute(`DROP INDEX "${name}"`);
        const result = await work({ ...writer, insert }, purger);
        for (const { sql } of indexes) connection.execute(sql);
        // Literals are blobs, which sort after all text.
        connection.execute(
          `INSERT OR IGNORE INTO entities (id) SELECT DISTINCT object FROM statements WHERE object < x''`,
        );
        return result;
      }),
  };
}
