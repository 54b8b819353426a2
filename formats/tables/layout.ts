import { type Row, TableError } from './dialect.js';

/** The columns of one kind of table. */
export interface Columns<Column extends string> {
  /** Other names that a header may give each column, the surest first. */
  aliases: Record<Column, string[]>;
  /** In a header that has all of the first names, the second ones mean something else. */
  decoys?: [beside: string[], names: string[]];
  /** What the user says that some columns are called. The file must then have a header with these names. */
  named?: Partial<Record<Column, string>>;
  /** A row needs one column of each group. Without a header, a row is the first of each. */
  required: Column[][];
  /** What may follow those, in a file without a header. */
  optional?: Column[];
}

/** Where the columns stand in one file. */
/** A list of the names that a column may have, written with spaces between them. */
export const spellings = (names: string) => names.split(' ');

export interface Layout<Column extends string> {
  positions: Partial<Record<Column, number>>;
  width: number;
  header?: Row;
}

/** A header is looked for among this many rows that are not blank. */
export const HEADER_ROWS = 20;

export function findHeader<Column extends string>(
  rows: Row[],
  columns: Columns<Column>,
): Layout<Column> | undefined {
  const top = rows.slice(0, HEADER_ROWS);
  const isNarrow = top.every(({ cells }) => cells.length <= 1);
  for (const header of top) {
    // A title may be the one word that a column is named by.
    if (header.cells.length === 1 && !isNarrow) continue;
    const positions = headerPositions(header.cells, columns);
    if (!positions) continue;
    const names = header.cells.map(
      Object.keys(columns.named ?? {}).length > 0 ? (cell) => cell.toLowerCase() : normalise,
    );
    const repeated = Object.values<number | undefined>(positions).find((at = 0) =>
      names.includes(names[at], at + 1),
    );
    if (repeated !== undefined)
      throw new TableError(header.line, `The header has two columns named "${header.cells[repeated]}"`);
    return { positions, width: header.cells.length, header };
  }
  return undefined;
}

export function findLayout<Column extends string>(rows: Row[], columns: Columns<Column>): Layout<Column> {
  const headed = findHeader(rows, columns);
  if (headed) return headed;

  const { optional = [] } = columns;
  const named = Object.values(columns.named ?? {}) as string[];
  const order = columns.required.map(([column]) => column);
  if (named.length > 0) {
    const widest = rows.slice(0, HEADER_ROWS).reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
    const wanted = [...new Set([...named, ...order.filter((column) => !columns.named?.[column])])];
    const list = wanted.map((name) => JSON.stringify(name)).join(', ');
    throw new TableError(widest.line, `Expected a header with ${list}, found ${quote(widest)}`);
  }
  const advice = `Name the columns ${order.join(', ')} in a header row`;
  const first = rows.find(({ cells }) => cells.length >= order.length) ?? rows[0];
  if (hasColumnNames(first.cells, columns))
    throw new TableError(
      first.line,
      `${quote(first)} looks like a header, but not one that is known. ${advice}`,
    );
  const misfits = rows.filter(
    ({ cells }) => cells.length < order.length || cells.length > order.length + optional.length,
  );
  if (misfits.length > rows.length / 2) {
    const typical = misfits.find(({ cells }) => cells.length === misfits.at(-1)?.cells.length)!;
    const found = `found ${typical.cells.length} in ${quote(typical)}`;
    throw new TableError(typical.line, `Expected ${order.length} columns, ${found}. ${advice}`);
  }
  const positions = Object.fromEntries(
    [...order, ...optional].map((column, at) => [column, at]),
  ) as Layout<Column>['positions'];
  return { positions, width: order.length + optional.length };
}

/** Whether a row near the top of a file would not be read as data. */
export function resemblesHeader(cells: string[], columns: Columns<string>): boolean {
  return headerPositions(cells, columns) !== undefined || hasColumnNames(cells, columns);
}

/** Where the column with this name is, or -1. A closer spelling wins. */
export function findColumn(header: string[], name: string): number {
  const spellings = [(text: string) => text, (text: string) => text.toLowerCase().replace(/[\s_-]/g, '')];
  return spellings.map((spell) => header.map(spell).indexOf(spell(name))).find((at) => at >= 0) ?? -1;
}

/** Undefined if these cells are not a header for the columns. */
export function headerPositions<Column extends string>(
  cells: string[],
  { aliases, decoys: [beside, decoys] = [[], []], named, required }: Columns<Column>,
) {
  const names = cells.map(normalise);
  const hasDecoys = beside.every((name) => names.includes(name));
  const unclaimed = names.map((name) => (hasDecoys && decoys.includes(name) ? '' : name));
  const positions: Layout<Column>['positions'] = {};
  for (const [column, name] of Object.entries(named ?? {}) as [Column, string][]) {
    const at = findColumn(cells, name);
    if (at < 0) return undefined;
    positions[column] = at;
    unclaimed[at] = '';
  }
  for (const column of Object.keys(aliases) as Column[]) {
    if (column in positions) continue;
    const name = [column, ...aliases[column]].find((name) => unclaimed.includes(name));
    if (name === undefined) continue;
    positions[column] = unclaimed.indexOf(name);
    unclaimed[unclaimed.indexOf(name)] = '';
  }
  return required.every((group) => group.some((column) => column in positions)) ? positions : undefined;
}

/** Data may hold a word such as `type` or `head` too, so it takes two of them, or a sure one in its usual place. */
function hasColumnNames(cells: string[], { aliases, required }: Columns<string>): boolean {
  const names = cells.map(normalise);
  const known = required.flat().flatMap((column) => [column, ...aliases[column]]);
  return (
    names.filter((name) => name.length > 1 && known.includes(name)).length > 1 ||
    required.some(([column], at) => names[at] === column || names[at] === aliases[column][0])
  );
}

/** `Subject ID`, `subject_id`, `?subject` and `subject` are one name. */
function normalise(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/^[#:?]|[\s_-]/g, '')
    .replace(/(?<=...)id$/, '');
}

function quote({ cells }: Row): string {
  return JSON.stringify(cells.join(' | ').slice(0, 100));
}
