import { readText } from '../text-file.js';
import { dialectOfText } from './choose-dialect.js';
import { type Row, TableError } from './dialect.js';
import { type Columns, findLayout, HEADER_ROWS, type Layout } from './layout.js';

/** What a row held, or why it could not be read. */
export type Parsed<Item> = { line: number; record: Item } | { line: number; problem: string };

export interface ReadOptions {
  onBytes?: (bytes: number) => void;
  onIgnoredColumns?: (names: string[]) => void;
}

export interface Table<Column extends string, Item> extends Columns<Column> {
  /** A cell that is missing reads as empty. Throws a `RowError` for a bad row. */
  toRecord: (cell: (column: Column) => string, cells: string[]) => Item;
  /** The least number of cells in a full row, if that is more than the required ones. */
  leastWidth?: number;
  /** Sees the header before any row, and says what is wrong with it. */
  checkHeader?: (cells: string[]) => string | undefined;
  /** Sees each row, and throws a `TableError` for one that casts doubt on the whole file. */
  checkRow?: (row: Row) => void;
}

/** A fault in one row, which leaves the others readable. */
export class RowError extends Error {}

export function parseRow<Item>(line: number, parse: () => Item): Parsed<Item> {
  try {
    return { line, record: parse() };
  } catch (error) {
    if (error instanceof RowError) return { line, problem: error.message };
    throw error;
  }
}

/** Reads a TSV or CSV file as people save it, in batches. `variantFor` may give another table to read it as. */
export async function* readTable<Column extends string, Item>(
  path: string,
  table: Table<Column, Item>,
  options: ReadOptions = {},
  variantFor?: (firstRows: Row[]) => Table<Column, Item>,
): AsyncGenerator<Parsed<Item>[]> {
  let layout: Layout<Column> | undefined;
  try {
    for await (const rows of filledRows(
      readText(path, options.onBytes),
      table.leastWidth ?? table.required.length,
    )) {
      if (!layout) {
        table = variantFor?.(rows) ?? table;
        layout = findLayout(rows, table);
        const problem = layout.header && table.checkHeader?.(layout.header.cells);
        if (problem) throw new TableError(layout.header!.line, problem);
        const used = Object.values(layout.positions);
        const ignored = layout.header?.cells.filter((name, at) => name && !used.includes(at));
        if (ignored?.length) options.onIgnoredColumns?.(ignored);
      }
      yield parseRows(rows, layout, table);
    }
  } catch (cause) {
    throw cause instanceof TableError
      ? new Error(`${path}:${cause.line}: ${cause.message}`, { cause })
      : cause;
  }
}

/** Rows without their padding and their empty cells at the end. No row or batch is empty. */
async function* filledRows(blocks: AsyncGenerator<string>, width: number): AsyncGenerator<Row[]> {
  const start = (await blocks.next()).value as string;
  async function* text() {
    yield start;
    yield* blocks;
  }
  let filled: Row[] = [];
  try {
    for await (const rows of dialectOfText(start, width).rows(text(), width)) {
      for (const { cells } of rows) {
        for (let at = 0; at < cells.length; at++) cells[at] = cells[at].trim();
        while (cells.at(-1) === '') cells.pop();
      }
      filled = filled.concat(rows.filter(({ cells }) => cells.length > 0));
      // The first batch must reach as far down as a header can be.
      if (filled.length >= HEADER_ROWS) yield filled.splice(0);
    }
    if (filled.length > 0) yield filled;
  } finally {
    await blocks.return(undefined);
  }
}

function parseRows<Column extends string, Item>(
  rows: Row[],
  { positions, width, header }: Layout<Column>,
  { required, leastWidth = required.length, checkRow, toRecord }: Table<Column, Item>,
): Parsed<Item>[] {
  const isTitle = ({ line, cells }: Row) =>
    header && line < header.line && cells.filter(Boolean).length < Math.max(leastWidth, Math.min(3, width));
  // Files that were joined repeat their header.
  const isHeader = ({ cells }: Row) => header?.cells.every((name, at) => name === cells[at]);

  function parse({ line, cells }: Row): Item {
    if (header && line < header.line)
      throw new RowError(`This row is above the header on line ${header.line}`);
    checkRow?.({ line, cells });
    if (cells.length > width || (!header && cells.length < required.length))
      throw new RowError(`Expected ${width} columns, found ${cells.length}`);
    const cell = (column: Column) => cells[positions[column] ?? cells.length] ?? '';
    const missing = required.find((group) => !group.some(cell));
    if (missing) throw new RowError(`The ${missing[0]} is missing`);
    return toRecord(cell, cells);
  }

  return rows
    .filter((row) => !isTitle(row) && !isHeader(row))
    .map((row) => parseRow(row.line, () => parse(row)));
}
