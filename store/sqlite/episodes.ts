import type { EpisodeQuery, EpisodeRange, EpisodeReader, EpisodeWriter, KeptEpisode } from '../backend.js';
import { DAY_DIGITS, partsOf } from '../episodes/keys.js';
import { entitiesOf } from '../ids-of.js';
import { parseLiteralKey } from '../triple-key.js';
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
      const provenanceOf = provenanceFinder(connection);
      return connection.snapshot(() => queries.map((query) => pageOf(connection, query, provenanceOf)));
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

/** A forecast reads thousands of rows. As lists, and with no buffer for each literal, they take half the time. */
function pageOf(
  connection: Connection,
  query: EpisodeQuery,
  provenanceOf: ReturnType<typeof provenanceFinder>,
): KeptEpisode[] {
  const { rows, parameters } = rowsIn(query);
  return connection
    .sql<[string, string, string, string, number, string, string | null, string]>(
      `SELECT key, subject, predicate, CAST(object AS TEXT), typeof(object) = 'blob', start, finish, provenance
       FROM ${rows} ORDER BY key ${query.newestFirst ? 'DESC' : ''} LIMIT ?`,
    )
    .raw()
    .all(parameters, query.limit)
    .map(([key, subject, predicate, text, isLiteral, start, end, provenance]) => {
      const object = isLiteral ? parseLiteralKey(text) : text;
      return { key, subject, predicate, object, start, end, provenance: provenanceOf({ provenance }) };
    });
}

function rowsIn(range: EpisodeRange) {
  const { given, indexed } = partsOf(range);
  return {
    rows: `episodes ${indexed.length > 0 ? `INDEXED BY episodes_by_${indexed.join('_')}` : ''}
      WHERE ${given.map((part) => `${part} = ? AND`).join(' ')} key > ? AND key < ? AND until >= ? AND NOT superseded`,
    parameters: [...given.map((part) => range[part]), range.above, range.below, range.reaching],
  };
}
