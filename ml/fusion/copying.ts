import { type Copies, isTrue, type Item, type Report } from './items.js';

/** Each of a claim's reports is compared with this many, which keeps the work linear. */
const COMPARED = 64;
/** Two sources that share only this many claims count as half as alike as they look. */
const CHANCE_MEETINGS = 10;
const LEAST_LIKENESS = 0.05;

/**
 * Which sources repeat one another. Independent sources agree on the truth, and only copies agree on mistakes (Dong,
 * Berti-Équille and Srivastava, 2009). So a claim counts for more the fewer sources make it, and not at all if stored.
 */
export function findCopies(items: readonly Item[]): Map<string, Copies> {
  const sources = new Map<string, { mass: number; shared: Map<string, { mass: number; count: number }> }>();
  for (const { candidates } of items)
    for (const candidate of candidates) {
      if (isTrue(candidate)) continue;
      const rarity = candidate.reports.length ** -2;
      const compared = candidate.reports.slice(0, COMPARED);
      for (const { source } of candidate.reports) {
        const own = sources.get(source) ?? sources.set(source, { mass: 0, shared: new Map() }).get(source)!;
        own.mass += rarity;
        for (const { source: other } of compared) {
          if (other === source) continue;
          const shared = own.shared.get(other) ?? own.shared.set(other, { mass: 0, count: 0 }).get(other)!;
          shared.mass += rarity;
          shared.count++;
        }
      }
    }

  return new Map(
    Array.from(sources, ([source, own]) => {
      const copies: Copies = Array.from(own.shared, ([other, { mass, count }]) => {
        const overlap = mass / Math.min(own.mass, sources.get(other)!.mass);
        return [other, (overlap ** 2 * count) / (count + CHANCE_MEETINGS)];
      });
      return [
        source,
        copies.filter(([, likeness]) => likeness >= LEAST_LIKENESS).sort((a, b) => b[1] - a[1]),
      ];
    }),
  );
}

/** A source's share of a vote: a third, if two exact copies of it make the same claim. */
export function independence(likenesses: ReadonlyMap<string, number>, reports: readonly Report[]): number {
  let voices = 1;
  for (let i = 0; i < Math.min(COMPARED, reports.length); i++)
    voices += likenesses.get(reports[i].source) ?? 0;
  return 1 / voices;
}
