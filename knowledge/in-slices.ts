import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;

/** Lets requests in as it goes. The work is for all of them, so it does not count as the turns of any one. */
export function inSlices<Item>(items: readonly Item[], take: (item: Item) => void): Promise<void> {
  return inRanges(items.length, 32, (from, to) => {
    for (let at = from; at < to; at++) take(items[at]);
  });
}

/** The same for the numbers below `count`, up to `step` of them at a time. */
export async function inRanges(
  count: number,
  step: number,
  take: (from: number, to: number) => void,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (let from = 0; from < count; from += step) {
    take(from, Math.min(count, from + step));
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
