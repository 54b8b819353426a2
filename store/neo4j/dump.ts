import { type Part, partsOf } from '../dump.js';
import { StoreError } from '../store-error.js';
import type { Connection } from './connection.js';
import { neo4jReader } from './reader.js';
import { allEntities, allEpisodes, allNotes, allSourcedStatements } from './scans.js';
import { lockedWriter } from './writer.js';

/** Neo4j has no snapshots, so writers wait until the end. */
export async function* dump(connection: Connection): AsyncIterable<Part> {
  const release = await takeWriteLock(connection);
  try {
    yield* partsOf({
      ...neo4jReader(connection.read),
      entities: () => allEntities(connection),
      statements: () => allSourcedStatements(connection),
      episodes: () => allEpisodes(connection),
      notes: () => allNotes(connection),
    });
  } finally {
    await release();
  }
}

/** Gives a function that releases the lock, and fails if it was not held all along. */
function takeWriteLock(connection: Connection): Promise<() => Promise<void>> {
  return new Promise((resolve, reject) => {
    let wasTaken = false;
    const held = connection.transaction(async (run) => {
      if (wasTaken)
        throw new StoreError(
          'UNAVAILABLE',
          'Neo4j dropped the connection while it was being copied. Try again.',
        );
      await lockedWriter(run);
      wasTaken = true;
      await new Promise<void>((release) => resolve(() => (release(), held)));
    });
    held.catch(reject);
  });
}
