import type { EpisodeQuery, EpisodeRange, EpisodeReader, EpisodeWriter, KeptEpisode } from '../backend.js';
import { DAY_DIGITS, partsOf } from '../episodes/keys.js';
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

    episodeCounts(range) {
      const { rows, parameters } = rowsIn(range);
      return connection
        .sql<[string, string, number]>(
          `SELECT substr(key, 2, ${DAY_DIGITS}), predicate, count(*) FROM ${rows} GROUP BY 1, 2`,
        )
        .raw()
        .all(parameters);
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
  const { rows, parameters } = rowsIn(query);
  return connection
    .sql<EpisodeRow>(`SELECT * FROM ${rows} ORDER BY key ${query.newestFirst ? 'DESC' : ''} LIMIT ?`)
    .all(parameters, query.limit);
}

function rowsIn(range: EpisodeRange) {
  const { given, indexed } = partsOf(range);
  return {
    rows: `episodes ${indexed.length > 0 ? `INDEXED BY episodes_by_${indexed.join('_')}` : ''}
      WHERE ${given.map((part) => `${part} = ? AND`).join(' ')} key > ? AND key < ? AND until >= ? AND NOT superseded`,
    parameters: [...given.map((part) => range[part]), range.above, range.below, range.reaching],
  };
}
