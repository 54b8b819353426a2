import { type Part, partsOf } from '../dump.js';
import { Connection } from './connection.js';
import { sqliteReader } from './reader.js';
import { allEntities, allEpisodes, allNotes, allSourcedStatements } from './scans.js';

/** One read transaction on a connection of its own sees one moment, and holds up no writer. */
export async function* dump(path: string): AsyncIterable<Part> {
  const connection = new Connection(path, { readonly: true });
  try {
    connection.execute('BEGIN');
    yield* partsOf({
      ...sqliteReader(connection),
      entities: () => allEntities(connection),
      statements: () => allSourcedStatements(connection),
      episodes: () => allEpisodes(connection),
      notes: () => allNotes(connection),
    });
  } finally {
    connection.close();
  }
}
