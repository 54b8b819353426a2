import type { Provenance } from '../records.js';
import type { Connection } from './connection.js';

/** Adds a row to the provenance table, and gives its id. */
export function recordProvenance(
  connection: Connection,
  { source, importId, writtenAt }: Provenance,
): bigint {
  const insert = connection.sql('INSERT INTO provenance (source, import_id, written_at) VALUES (?, ?, ?)');
  return BigInt(insert.run(source, importId, writtenAt).lastInsertRowid);
}

/** Records them all, and gives the value of a `provenance` column. */
export function provenanceList(connection: Connection, provenance: readonly Provenance[]): string {
  return `[${provenance.map((one) => recordProvenance(connection, one)).join()}]`;
}

/** Rows mostly share their provenance, so each list is looked up once. */
export function provenanceFinder(connection: Connection): (row: { provenance: string }) => Provenance[] {
  const select = connection.sql<{ source: string; importId: string | null; writtenAt: string }>(
    `SELECT source, import_id AS importId, written_at AS writtenAt FROM provenance
     WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`,
  );
  const lists = new Map<string, Provenance[]>();
  return (row) => {
    const provenance =
      lists.get(row.provenance) ??
      select
        .all(row.provenance)
        .map(({ importId, ...rest }) => (importId === null ? rest : { ...rest, importId }));
    lists.set(row.provenance, provenance);
    return provenance;
  };
}
