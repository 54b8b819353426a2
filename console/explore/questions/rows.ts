import type { Parameters } from '../../app/route.js';
import type { Choice } from '../../facts/entity-picker.js';

const FIELDS = ['mode', 'subject', 'predicate', 'object'] as const;

/** One line of a question or a what-if. Its ends are as `writeEnd` gives them, and missing until they are chosen. */
export type Row = { mode: string } & Partial<Record<(typeof FIELDS)[number], string>>;

/** Rows live in the address, so that a question can be shared and Back undoes an edit. */
export function readRows(parameters: Parameters): Row[] {
  const rows: Row[] = [];
  for (let number = 1; parameters[`mode${number}`]; number++)
    rows.push(Object.fromEntries(FIELDS.map((field) => [field, parameters[field + number]])) as Row);
  return rows;
}

/** The same parameters, with these rows in the place of their own. */
export function withRows(parameters: Parameters, rows: Row[]): Parameters {
  const others = Object.entries(parameters).filter(([name]) => !/\d$/.test(name));
  const own = rows.flatMap((row, index) => FIELDS.map((field) => [field + (index + 1), row[field]] as const));
  return Object.fromEntries([...others, ...own]);
}

export function writeEnd({ id, label, isVariable }: Choice): string {
  return id === undefined ? `${isVariable ? 'variable' : 'value'}:${label}` : `id:${id}`;
}

/** An entity's label is its id here. */
export function readEnd(end: string): Choice {
  const [kind] = end.split(':', 1);
  const label = end.slice(kind.length + 1);
  return kind === 'id' ? { id: label, label } : { label, isVariable: kind === 'variable' };
}
