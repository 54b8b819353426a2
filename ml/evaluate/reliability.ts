/** A forecast and what came of it. `weight` is how many like it it stands for. */
export interface Forecast {
  chance: number;
  isTrue: boolean;
  weight: number;
}

export interface ReliabilityBin {
  from: number;
  to: number;
  count: number;
  expected: number;
  observed: number;
}

const BINS = 10;

/** The bins that hold any forecast. */
export function reliabilityOf(forecasts: Forecast[]): ReliabilityBin[] {
  const sums = Array.from({ length: BINS }, () => ({ weight: 0, expected: 0, observed: 0 }));
  for (const { chance, isTrue, weight } of forecasts) {
    const bin = sums[Math.min(BINS - 1, Math.floor(chance * BINS))];
    bin.weight += weight;
    bin.expected += weight * chance;
    bin.observed += weight * Number(isTrue);
  }
  return sums
    .map(({ weight, expected, observed }, bin) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      count: Math.round(weight),
      expected: expected / weight,
      observed: observed / weight,
    }))
    .filter(({ count }) => count > 0);
}

/** The expected calibration error: the mean gap between what a bin expected and what it observed. */
export function calibrationError(bins: ReliabilityBin[]): number {
  const total = bins.reduce((sum, { count }) => sum + count, 0);
  return bins.reduce(
    (sum, { count, expected, observed }) => sum + (count / total) * Math.abs(expected - observed),
    0,
  );
}
