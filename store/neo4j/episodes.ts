import neo4j from 'neo4j-driver';
import type { EpisodeQuery, EpisodeRange, EpisodeReader, EpisodeWriter, KeptEpisode } from '../backend.js';
import { DAY_DIGITS, partsOf } from '../episodes/keys.js';
import { groupBy } from '../groups.js';
import { entitiesOf } from '../ids-of.js';
import type { Provenance } from '../records.js';
import { literalKey } from '../triple-key.js';
import type { Run } from './connection.js';
import { provenanceEntry, toObject, toProvenance } from './graph-shape.js';

export type EpisodeRow = [
  key: string,
  subject: string,
  predicate: string,
  id: string | null,
  literal: string | null,
  start: string,
  end: string | null,
  isSuperseded: true | null,
  provenance: string[],
];

export const episodeRow =
  '[e.key, e.subject, e.predicate, e.object, e.literal, e.start, e.end, e.superseded, e.provenance]';

export function episodeReader(run: Run): EpisodeReader {
  return {
    async episodesUnder(prefixes) {
      const [{ rows }] = await run<{ rows: EpisodeRow[] }>(
        `CYPHER replan=skip UNWIND $prefixes AS prefix
         MATCH (e:SurmiseEpisode) USING INDEX SEEK e:SurmiseEpisode(key) WHERE e.key STARTS WITH prefix
         RETURN collect(${episodeRow}) AS rows`,
        { prefixes },
      );
      return toEpisodes(rows);
    },

    async episodePages(queries) {
      const answers = queries.map((): KeptEpisode[] => []);
      await Promise.all(
        groupBy(queries, (query) => `${query.limit} ${pageCypher(query)}`).map(async ({ items, indexes }) => {
          const found = await run<{ position: number; rows: EpisodeRow[] }>(pageCypher(items[0]), {
            queries: items.map((query, position) => ({ ...query, position })),
            limit: neo4j.int(items[0].limit),
          });
          for (const { position, rows } of found) answers[indexes[position]] = toEpisodes(rows);
        }),
      );
      return answers;
    },

    async episodeCounts(range) {
      const [{ counts }] = await run<{ counts: [string, string, number][] }>(
        `WITH $range AS range ${matchRange(range)}
         WITH substring(e.key, 1, ${DAY_DIGITS}) AS day, e.predicate AS predicate, count(*) AS count
         RETURN collect([day, predicate, count]) AS counts`,
        { range },
      );
      return counts;
    },
  };
}

export function episodeWriter(run: Run): EpisodeWriter {
  return {
    async insertEpisodes(records, provenance) {
      await run(
        `CYPHER replan=skip
         CALL () { UNWIND $ids AS id MERGE (:Entity {id: id}) }
         UNWIND $rows AS row
         CREATE (:SurmiseEpisode {
           key: row[0], subject: row[1], predicate: row[2], object: row[3], literal: row[4], value: row[5],
           start: row[6], end: row[7], superseded: row[8], provenance: $entries,
           since: datetime({epochMillis: toInteger(row[9])}), until: datetime({epochMillis: toInteger(row[10])})
         })`,
        {
          ids: [...entitiesOf(records)],
          entries: provenance.map(provenanceEntry),
          rows: records.map(({ key, subject, predicate, object, start, end, isSuperseded, from, to }) => [
            key,
            subject,
            predicate,
            ...(typeof object === 'string' ? [object, null, null] : [null, literalKey(object), object.text]),
            start,
            end,
            isSuperseded ?? null,
            from,
            to,
          ]),
        },
      );
    },

    async deleteEpisodes(keys) {
      if (keys.length === 0) return;
      await run(
        `CYPHER replan=skip UNWIND $keys AS key
         MATCH (e:SurmiseEpisode {key: key}) USING INDEX SEEK e:SurmiseEpisode(key) DETACH DELETE e`,
        { keys },
      );
    },
  };
}

/** Rows mostly share their provenance, so each list is parsed once. */
export function toEpisodes(rows: readonly EpisodeRow[]): KeptEpisode[] {
  const lists = new Map<string, Provenance[]>();
  return rows.map(([key, subject, predicate, id, literal, start, end, isSuperseded, entries]) => {
    const text = String(entries);
    const provenance = lists.get(text) ?? toProvenance(entries);
    lists.set(text, provenance);
    const object = toObject(id, literal);
    return {
      key,
      subject,
      predicate,
      object,
      start,
      end,
      provenance,
      isSuperseded: isSuperseded ?? undefined,
    };
  });
}

/** The index supplies the order only if the order names all of its properties. */
function pageCypher(query: EpisodeQuery): string {
  const order = [...partsOf(query).indexed, 'key'].map(
    (part) => `e.${part} ${query.newestFirst ? 'DESC' : ''}`,
  );
  return `
    UNWIND $queries AS range
    CALL (range) {
      ${matchRange(query)}
      WITH e ORDER BY ${order.join()} LIMIT $limit
      RETURN collect(${episodeRow}) AS rows
    }
    RETURN range.position AS position, rows`;
}

/**
 * Binds `e` to the episodes in `range`. Without SEEK the planner may scan the whole index for its order, and given
 * `above < key < below` it seeks by one bound alone.
 */
function matchRange(range: EpisodeRange): string {
  const { given, indexed } = partsOf(range);
  return `MATCH (e:SurmiseEpisode) USING INDEX SEEK e:SurmiseEpisode(${[...indexed, 'key'].join()})
    WHERE ${given.map((part) => `e.${part} = range.${part} AND`).join(' ')} e.key > range.above AND e.key < range.below
      AND e.until.epochMillis >= range.reaching AND e.superseded IS NULL`;
}
