import neo4j from 'neo4j-driver';
import type { Neo4jSettings } from '../open-store.js';
import type { Literal } from '../records.js';
import { relationshipType as quotedName } from './graph-shape.js';

/** The nodes with this label, or any node if there is none, are named by this property. */
export interface NodeChoice {
  label?: string;
  key: string;
}

/** The first choice that fits a node, by its place in the list, and the node's key. */
export type NodeName = { choice: number; key: string };

export type ForeignItem =
  | { node: NodeName; labels: string[]; properties: [name: string, values: Literal[]][] }
  | { from: NodeName; type: string; to: NodeName }
  | { leftOut: 'node' | 'relationship' };

const XSD = 'http://www.w3.org/2001/XMLSchema#';
const batchSize = 5000;

const nameOf = (node: string) =>
  `[at IN range(0, size($choices) - 1)
    WHERE ($choices[at].label IS NULL OR $choices[at].label IN labels(${node}))
      AND ${node}[$choices[at].key] IS NOT NULL
    | [at, ${node}[$choices[at].key]]][0]`;

/** Reads somebody else's graph, in a transaction that the server does not let write. */
export async function* readForeignGraph(
  { uri, username, password, database }: Neo4jSettings,
  choices: NodeChoice[],
): AsyncGenerator<ForeignItem[]> {
  const labels = choices.every(({ label }) => label)
    ? `:${choices.map(({ label }) => quotedName(label!)).join('|')}`
    : '';
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
    useBigInt: true,
    telemetryDisabled: true,
    connectionTimeout: 10_000,
  });
  const session = driver.session({ database, defaultAccessMode: 'READ', fetchSize: batchSize });
  const rows = (cypher: string) => session.run(cypher, { choices }, { timeout: 0 });
  try {
    const batch: ForeignItem[] = [];
    for await (const row of rows(`MATCH (n${labels}) RETURN ${nameOf('n')}, labels(n), properties(n)`)) {
      const node = toName(row.get(0));
      const properties = Object.entries(row.get(2) as Record<string, unknown>).map(
        ([name, value]): [string, Literal[]] => [name, [value].flat().flatMap(toLiteral)],
      );
      batch.push(node ? { node, labels: row.get(1) as string[], properties } : { leftOut: 'node' });
      if (batch.length >= batchSize) yield batch.splice(0);
    }
    for await (const row of rows(
      `MATCH (s${labels})-[r]->(o) RETURN ${nameOf('s')}, type(r), ${nameOf('o')}`,
    )) {
      const [from, to] = [toName(row.get(0)), toName(row.get(2))];
      batch.push(from && to ? { from, type: row.get(1) as string, to } : { leftOut: 'relationship' });
      if (batch.length >= batchSize) yield batch.splice(0);
    }
    yield batch;
  } finally {
    await session.close();
    await driver.close();
  }
}

/** A list, or bytes, is no key. */
function toName(name: unknown): NodeName | undefined {
  const [choice, key] = (name ?? []) as [bigint?, unknown?];
  const [literal] = choice === undefined || Array.isArray(key) ? [] : toLiteral(key);
  return literal?.text ? { choice: Number(choice), key: literal.text } : undefined;
}

/** Bytes give none. */
function toLiteral(value: unknown): Literal[] {
  if (ArrayBuffer.isView(value)) return [];
  const text = String(value);
  if (typeof value === 'bigint') return [{ text, datatype: 'integer' }];
  if (typeof value === 'boolean') return [{ text, datatype: 'boolean' }];
  if (typeof value === 'number') return [{ text: text.replace('Infinity', 'INF'), datatype: 'double' }];
  if (typeof value !== 'object' || !value) return [{ text, datatype: 'string' }];
  if (neo4j.isDate(value)) return [{ text: withXsdYear(text), datatype: 'date' }];
  if (neo4j.isDateTime(value) || neo4j.isLocalDateTime(value))
    return [{ text: withXsdYear(text).replace(/\[.*/, ''), datatype: 'dateTime' }];
  if (neo4j.isTime(value) || neo4j.isLocalTime(value)) return [{ text, datatype: `${XSD}time` }];
  return [{ text, datatype: neo4j.isDuration(value) ? `${XSD}duration` : 'string' }];
}

/** The driver gives a year outside 0 to 9999 a sign and six digits. */
function withXsdYear(text: string): string {
  return text.replace(/^(?:\+|(-))0{0,2}/, '$1');
}
