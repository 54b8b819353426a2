export interface Row {
  /** Where the row starts, from 1. */
  line: number;
  cells: string[];
}

/** How cells are set apart and quoted. */
export interface Dialect {
  /** `width` is the least number of cells that a full row has. */
  rows(text: AsyncIterable<string>, width: number): AsyncIterable<Row[]>;
  /** Whether a cell of this row would be misread if it were written as it is. */
  misreads(cell: string, row: string[]): boolean;
  line(cells: string[]): string;
}

export const MAX_ROW_LENGTH = 1_000_000;

/** A fault in a table as a whole, which stops its reading. */
export class TableError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}
