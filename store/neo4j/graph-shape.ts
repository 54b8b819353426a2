import { FILL } from '../fills.js';
import type { Entity, Provenance, Triple } from '../records.js';
import { digestOf, literalKey, parseLiteralKey, tripleKey } from '../triple-key.js';

/** A predicate as a relationship type. Cypher decodes `\uXXXX` even inside backticks, so backslashes are escaped too. */
export function relationshipType(predicate: string): string {
  return `\`${predicate.replaceAll('`', '``').replaceAll('\\', '\\u005C')}\``;
}

/** Triples are sent as `[subject, predicate, object]`, where a literal is named by its digest. */
export function tripleRow({ subject, predicate, object }: Triple): string[] {
  return [subject, predicate, typeof object === 'string' ? object : digestOf(literalKey(object))];
}

export type ObjectKind = 'Entity' | 'Literal';

export function objectKind({ object }: Triple): ObjectKind {
  return typeof object === 'string' ? 'Entity' : 'Literal';
}

/** Other nodes may share the database. A relationship that ends at one is not a fact. */
export const isObjectNode = '(o:Entity AND o.id IS :: STRING NOT NULL OR o:Literal AND o.key IS NOT NULL)';

/** Binds `s` and `o` to the ends of the triple in `row`. The hints keep a plan made on an empty graph fit for a full one. */
export function matchEnds(kind: ObjectKind): string {
  const key = kind === 'Entity' ? 'id' : 'digest';
  return `MATCH (s:Entity {id: row[0]}) USING INDEX s:Entity(id) MATCH (o:${kind} {${key}: row[2]}) USING INDEX o:${kind}(${key})`;
}

/**
 * Binds `r` to the relationships from `s` to `o` that meet a condition, by walking the end that has fewer. Given a
 * pattern with both ends bound, the planner scans all relationships for each row if it last saw the graph nearly empty.
 */
export function matchBetween(condition: string): string {
  return `UNWIND CASE WHEN COUNT { (s)-->() } <= COUNT { (o)<--() }
    THEN [(s)-[link]->(other) WHERE other = o | link] ELSE [(o)<-[link]-(other) WHERE other = s | link] END AS r
    WITH * WHERE ${condition}`;
}

/** Binds `r` to the relationship of the triple in `row`. Naming no type lets one query serve every predicate. */
export function matchFact(kind: ObjectKind): string {
  return `${matchEnds(kind)} ${matchBetween('type(r) = row[1]')}`;
}

/** Binds `n` to the notes that pass a `NoteFilter` and rank no higher than `$rank`. */
export const matchNotes = `MATCH (n:SurmiseNote) USING INDEX n:SurmiseNote(shelf, rank)
  WHERE n.shelf = $shelf AND n.rank <= $rank
    AND all(tag IN $having WHERE n.tags CONTAINS tag) AND none(tag IN $without WHERE n.tags CONTAINS tag)`;

export function refutationDigest(triple: Triple): string {
  return digestOf(tripleKey(triple));
}

/** An entity's id, or else a literal's key. */
export function toObject(id: string | null, key: string | null): Triple['object'] {
  return id ?? parseLiteralKey(key!);
}

export interface EntityRow {
  id: string;
  label: string | null;
  types: string[] | null;
}

export const entityColumns = 'e.id AS id, toStringOrNull(e.label) AS label, [] + e.types AS types';

export function toEntity({ id, label, types }: EntityRow): Entity {
  return { id, ...(label !== null && { label }), types: types ?? [] };
}

/** A property holds no maps, so each entry of a provenance list is JSON. */
export function provenanceEntry({ source, importId, writtenAt }: Provenance): string {
  return JSON.stringify({ source, importId, writtenAt });
}

/** Text that a `provenanceEntry` holds only if it is from this import. */
export function importMark(importId: string): string {
  return `"importId":${JSON.stringify(importId)}`;
}

/** How the `provenanceEntry` of an automatic fill begins. */
export const fillMark = JSON.stringify({ source: FILL.source, importId: FILL.idPrefix }).slice(
  0,
  -'"}'.length,
);

export function toProvenance(entries: string[] | null): Provenance[] {
  return (entries ?? []).map((entry) => JSON.parse(entry) as Provenance);
}
