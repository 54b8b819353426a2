import type { RankingQuality } from '../knowledge/inference/model-report.js';

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Rows in aligned columns. Control characters in a cell, which could command the terminal, become spaces. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function qualityTable(rankers: Record<string, RankingQuality>): string {
  const rows = Object.entries(rankers).map(([name, { mrr, hits1, hits3, hits10 }]) => [
    name,
    ...[mrr, hits1, hits3, hits10].map((figure) => figure.toFixed(3)),
  ]);
  return table([['', 'MRR', 'Hits@1', 'Hits@3', 'Hits@10'], ...rows]);
}
