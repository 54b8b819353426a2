import type { EpisodeQuery, EpisodeReader, EpisodeWriter, KeptEpisode } from '../backend.js';
import { entitiesOf } from '../ids-of.js';
import type { Connection } from './connection.js';
import { provenanceFinder, provenanceList } from './provenance.js';
import { toColumn, toObject } from './rows.js';

export interface EpisodeRow {
  key: string;
  subject: string;
  predicate: string;
  object: string | Buffer;
  start: string;
  finish: string | null;
  superseded: number;
  provenance: string;
}

export const episodeColumns = [
  'subject',
  'predicate',
  'object',
  'start',
  'finish',
  'superseded',
  'provenance',
] as const;

const selectEpisodes = `SELECT key, ${episodeColumns.join()} FROM episodes`;

export function episodeReader(connection: Connection): EpisodeReader {
  return {
    episodesUnder(prefixes) {
      const rows = connection.sql<EpisodeRow>(
        `SELECT episodes.* FROM json_each(?) AS prefix CROSS JOIN episodes
           ON episodes.key >= prefix.value AND episodes.key < prefix.value || char(127)`,
      );
      return connection.snapshot(() => rows.all(JSON.stringify(prefixes)).map(episodeFinder(connection)));
    },

    episodePages(queries) {
      const toEpisode = episodeFinder(connection);
      return connection.snapshot(() => queries.map((query) => pageRows(connection, query).map(toEpisode)));
    },
  };
}

export function episodeWriter(connection: Connection): EpisodeWriter {
  return {
    insertEpisodes(records, provenance) {
      const list = provenanceList(connection, provenance);
      connection.insertAll('INSERT OR IGNORE INTO entities (id)', [...entitiesOf(records)], (id) => [id]);
      connection.insertAll(
        `INSERT OR FAIL INTO episodes (key, until, ${episodeColumns.join()})`,
        records,
        ({ key, to, subject, predicate, object, start, end, isSuperseded = false }) => [
          key,
          to,
          subject,
          predicate,
          toColumn(object),
          start,
          end,
          Number(isSuperseded),
          list,
        ],
      );
    },

    deleteEpisodes(keys) {
      const remove = connection.sql('DELETE FROM episodes WHERE key = ?');
      for (const key of keys) remove.run(key);
    },
  };
}

/** Joins rows to their provenance. */
export function episodeFinder(connection: Connection): (row: EpisodeRow) => KeptEpisode {
  const provenanceOf = provenanceFinder(connection);
  return (row) => ({
    key: row.key,
    subject: row.subject,
    predicate: row.predicate,
    object: toObject(row.object),
    start: row.start,
    end: row.finish,
    provenance: provenanceOf(row),
    isSuperseded: row.superseded ? true : undefined,
  });
}

function pageRows(connection: Connection, query: EpisodeQuery): EpisodeRow[] {
  const given = (['subject', 'object', 'predicate'] as const).filter((part) => query[part] !== undefined);
  return connection
    .sql<EpisodeRow>(
      `${selectEpisodes} ${given.length > 0 ? `INDEXED BY episodes_by_${given[0]}` : ''}
       WHERE ${given.map((part) => `${part} = ? AND`).join(' ')} key > ? AND key < ? AND until >= ? AND NOT superseded
       ORDER BY key ${query.newestFirst ? 'DESC' : ''} LIMIT ?`,
    )
    .all(
      given.map((part) => query[part]),
      query.above,
      query.below,
      query.reaching,
      query.limit,
    );
}
