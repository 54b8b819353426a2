import type { ReactNode } from 'react';

interface Props<Row> {
  label: string;
  rows: Row[];
  keyOf: (row: Row) => string;
  /** Each heading, with its cell of a row. */
  columns: Record<string, (row: Row) => ReactNode>;
}

/** It scrolls sideways in a narrow window, by keyboard too. */
export function Table<Row>({ label, rows, keyOf, columns }: Props<Row>) {
  return (
    <div className="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
