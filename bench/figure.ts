/** One measurement. A figure with a bound is required to keep within it. */
export interface Figure {
  name: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  note?: string;
}

/** A topic's measurements, in parts that can be run alone. */
export type Topic = Record<string, () => Promise<Figure[]>>;

/** How far inside its bound a figure is, as a share of the bound. Negative if it is outside. */
export function marginOf({ value, atLeast, atMost }: Figure): number {
  if (Number.isNaN(value)) return -Infinity;
  if (atLeast !== undefined) return (value - atLeast) / (atLeast || 1);
  if (atMost === 0) return value > 0 ? -value : Infinity;
  return atMost === undefined ? Infinity : (atMost - value) / atMost;
}

export function formatFigure(figure: Figure): string {
  const { name, value, atLeast, atMost, note } = figure;
  const bound = atLeast === undefined ? atMost !== undefined && `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = bound && `${marginOf(figure) < 0 ? 'MISSED' : 'ok'}: ${bound}`;
  return [name.padEnd(72), String(Number(value.toPrecision(4))).padStart(9), verdict, note]
    .filter(Boolean)
    .join('  ');
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}

export async function timed<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}
