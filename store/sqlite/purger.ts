import type { Purger } from '../backend.js';
import type { Connection } from './connection.js';
import { allNotes } from './scans.js';

const graphTables = ['statements', 'episodes', 'provenance', 'entities', 'predicates'];
const otherNotes = 'notes WHERE shelf NOT IN (SELECT value FROM json_each(?))';

export function sqlitePurger(connection: Connection): Purger {
  return {
    deleteEntity: (id) => void connection.sql('DELETE FROM entities WHERE id = ?').run(id),

    notesThatMayName: () => allNotes(connection),

    blankLog: () => void connection.sql(`UPDATE change_log SET changes = '[]'`).run(),

    isEmpty: (kept) =>
      !connection
        .sql(
          `${[...graphTables, otherNotes].map((rows) => `SELECT 1 FROM ${rows}`).join(' UNION ALL ')} LIMIT 1`,
        )
        .get(JSON.stringify(kept)),

    wipeSome(kept) {
      for (const table of graphTables) connection.sql(`DELETE FROM ${table}`).run();
      connection.sql(`DELETE FROM ${otherNotes}`).run(JSON.stringify(kept));
      return false;
    },
  };
}
