import { findColumn } from './layout.js';
import { type Parsed, readTable, type ReadOptions, RowError } from './read-table.js';

export interface EntityRow {
  id: string;
  /** The row's other cells that are not empty, each with its column's name. */
  cells: [column: string, text: string][];
}

/** Reads a table with one row for each entity. `mentioned` are other columns that the header must have. */
export function readEntities(
  path: string,
  idColumn: string,
  mentioned: string[],
  options: Pick<ReadOptions, 'onBytes'> = {},
): AsyncGenerator<Parsed<EntityRow>[]> {
  let names: string[] = [];
  let idPosition = 0;
  return readTable<string, EntityRow>(
    path,
    {
      aliases: { id: [] },
      named: { id: idColumn },
      required: [['id']],
      leastWidth: 2,
      checkHeader(cells) {
        idPosition = findColumn(cells, idColumn);
        // The spelling in an option is the predicate's, so that it can be matched again.
        const spelled = new Map(mentioned.map((name) => [findColumn(cells, name), name]));
        names = cells.map((name, at) => spelled.get(at) ?? name);
        const repeated = names.find((name, at) => name && names.includes(name, at + 1));
        if (repeated) return `The header has two columns named "${repeated}"`;
        if (spelled.has(-1)) return `The header has no column named "${spelled.get(-1)}"`;
        const respelled = mentioned.find((name) => !names.includes(name));
        return respelled && `The options spell the column "${respelled}" in two ways. Use one`;
      },
      toRecord(cell, cells) {
        // A first column with no name is a data frame's row number.
        const nameless = cells.findIndex((text, at) => at > 0 && text && !names[at]);
        if (nameless >= 0)
          throw new RowError(`Column ${nameless + 1} has a value, but no name in the header`);
        if (/^(```|~~~)/.test(cells[0])) throw new RowError('This is a Markdown fence, and not a row');
        const others = cells.map((text, at): [string, string] => [at === idPosition ? '' : names[at], text]);
        return { id: cell('id'), cells: others.filter(([name, text]) => name && text) };
      },
    },
    options,
  );
}
