import type { Writer } from '../backend.js';
import { entitiesOf } from '../ids-of.js';
import { sparingNewSubjects } from '../new-subjects.js';
import type { Provenance, Statement } from '../records.js';
import type { Connection } from './connection.js';
import { episodeWriter } from './episodes.js';
import { provenanceList, recordProvenance } from './provenance.js';
import { sqliteReader } from './reader.js';
import { isTriple, noteCondition, toColumn, tripleColumns } from './rows.js';

export function sqliteWriter(connection: Connection): Writer {
  function forEach<Item>(items: readonly Item[], sql: string, parameters: (item: Item) => unknown): void {
    const statement = connection.sql(sql);
    for (const item of items) statement.run(parameters(item));
  }

  const reader = sqliteReader(connection);
  return {
    ...reader,
    ...episodeWriter(connection),

    statements: sparingNewSubjects(reader, (subjects) => {
      const any = connection.sql('SELECT 1 FROM statements WHERE subject = ? LIMIT 1').pluck();
      return subjects.filter((subject) => any.get(subject));
    }),

    putEntities: (entities) =>
      connection.insertAll('REPLACE INTO entities (id, label, types)', entities, ({ id, label, types }) => [
        id,
        label,
        JSON.stringify(types),
      ]),

    putPredicates(predicates) {
      forEach(
        predicates,
        `INSERT INTO predicates (id, label) VALUES (?, ?)
         ON CONFLICT DO UPDATE SET label = excluded.label WHERE excluded.label IS NOT NULL`,
        ({ id, label }) => [id, label],
      );
      return connection.sql<number>('SELECT count(*) FROM predicates').pluck().get()!;
    },

    insert(statements, provenance) {
      insertEntities(connection, entitiesOf(statements));
      insertStatements(connection, statements, provenance);
    },

    addProvenance(statements, provenance) {
      const id = recordProvenance(connection, provenance);
      forEach(
        statements,
        `UPDATE OR FAIL statements SET provenance = json_insert(provenance, '$[#]', ?) WHERE ${isTriple}`,
        (statement) => [id, ...tripleColumns(statement)],
      );
    },

    delete: (triples) => forEach(triples, `DELETE FROM statements WHERE ${isTriple}`, tripleColumns),

    putNotes: (notes) =>
      forEach(
        notes,
        'REPLACE INTO notes (digest, shelf, rank, tags, body) VALUES (:digest, :shelf, :rank, :tags, :body)',
        (note) => note,
      ),

    deleteNotes: (digests) => forEach(digests, 'DELETE FROM notes WHERE digest = ?', (digest) => digest),

    clearNotes(filter) {
      const { condition, parameters } = noteCondition(filter);
      connection.sql(`DELETE FROM notes WHERE ${condition}`).run(parameters);
    },

    appendLog({ end, changes }, keepFrom) {
      connection.sql('DELETE FROM change_log WHERE end_position < ?').run(keepFrom);
      connection.sql('INSERT INTO change_log (end_position, changes) VALUES (?, ?)').run(end, changes);
    },
  };
}

/** Those that are missing. */
export function insertEntities(connection: Connection, ids: Set<string>): void {
  connection.insertAll('INSERT OR IGNORE INTO entities (id)', [...ids], (id) => [id]);
}

/** But not the entities that they name. */
export function insertStatements(
  connection: Connection,
  statements: readonly Statement[],
  provenance: readonly Provenance[],
): void {
  const list = provenanceList(connection, provenance);
  connection.insertAll(
    // OR FAIL spares a journal for each statement. A failure rolls the whole transaction back anyway.
    'INSERT OR FAIL INTO statements (subject, predicate, object, refuted, provenance)',
    statements,
    ({ subject, predicate, object, status }) => [
      subject,
      predicate,
      toColumn(object),
      Number(status === 'refuted'),
      list,
    ],
  );
}
