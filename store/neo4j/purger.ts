import type { NoteRecord, Purger } from '../backend.js';
import type { Run } from './connection.js';

/** The patterns bind `n` to all that is ours, but for the log and the kept notes. Other nodes may share the database. */
const ourNodes = [
  ...['Entity', 'Literal', 'SurmisePredicate', 'SurmiseRefutation', 'SurmiseEpisode'].map(
    (label) => `(n:${label})`,
  ),
  '(n:SurmiseNote) WHERE NOT n.shelf IN $kept',
];

export function neo4jPurger(run: Run): Purger {
  return {
    async deleteEntity(id) {
      await run('MATCH (e:Entity {id: $id}) DETACH DELETE e', { id });
    },

    // Cypher cannot read JSON, so an id is compared only as far as its first quote.
    async *notesThatMayName(ids, tags) {
      const rows = await run<{ note: NoteRecord }>(
        `MATCH (n:SurmiseNote)
         WHERE any(tag IN split(n.tags, ' ') WHERE tag IN $tags)
           OR any(rest IN tail(split(n.body, 'bject":"')) WHERE split(rest, '"')[0] IN $heads)
         RETURN n {.digest, .shelf, .rank, .tags, .body} AS note`,
        { tags, heads: ids.map((id) => JSON.stringify(id).split('"')[1]) },
      );
      yield rows.map(({ note }) => note);
    },

    async blankLog() {
      await run(`MATCH (c:SurmiseChanges) WHERE c.changes <> '[]' SET c.changes = '[]'`);
    },

    async isEmpty(kept) {
      const anyNode = ourNodes.map((pattern) => `EXISTS { MATCH ${pattern} }`).join(' OR ');
      const [{ isEmpty }] = await run<{ isEmpty: boolean }>(`RETURN NOT (${anyNode}) AS isEmpty`, { kept });
      return isEmpty;
    },

    // A transaction is held in memory, so relationships go first: a hub would take all of its own at once.
    async wipeSome(kept) {
      for (const pattern of ['(:Entity)-[n]->()', ...ourNodes]) {
        const [{ count }] = await run<{ count: number }>(
          `MATCH ${pattern} WITH n LIMIT 50000 DETACH DELETE n RETURN count(*) AS count`,
          { kept },
        );
        if (count > 0) return true;
      }
      return false;
    },
  };
}
