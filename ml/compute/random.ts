/** Uniform on [0, 1). */
export type Random = () => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** Scrambles two 32-bit integers into one, with MurmurHash3's finaliser. */
export function mix(a: number, b: number): number {
  let hash = Math.imul(a, GOLDEN_RATIO) + b;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A hash as a number in [0, 1). */
export function fractionOf(hash: number): number {
  return (hash >>> 0) / 2 ** 32;
}

/** The same seeds give the same stream, and any other seeds an unrelated one. */
export function seededRandom(...seeds: number[]): Random {
  const stream = seeds.reduce(mix, 1);
  let drawn = 0;
  return () => fractionOf(mix(drawn++, stream));
}

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1, random);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}

/** Fills with noise of mean 0 and the given standard deviation. */
export function randomize(values: Float32Array, deviation: number, random: Random): void {
  const width = deviation * Math.sqrt(12);
  for (let i = 0; i < values.length; i++) values[i] = (random() - 0.5) * width;
}
