import { useEffect, useState } from 'react';
import type { Item } from './item.js';

export type Selection = ReturnType<typeof useSelection>;

/** The item being looked at, and those ticked. When the first leaves the queue, the one in its place follows it. */
export function useSelection(items: Item[], restored?: { id: string }) {
  const [place, setPlace] = useState({ id: items[0].id, index: 0 });
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  useEffect(() => restored && setPlace(({ index }) => ({ ...restored, index })), [restored]);

  const found = items.findIndex(({ id }) => id === place.id);
  const index = found >= 0 ? found : Math.min(place.index, items.length - 1);
  if (found >= 0 && found !== place.index) setPlace({ ...place, index });
  const ticked = items.filter(({ id }) => tickedIds.includes(id));
  // A tick leaves with its item, so that an undo cannot bring back a selection unasked.
  if (ticked.length < tickedIds.length) setTickedIds(ticked.map(({ id }) => id));

  return {
    current: items[index],
    index,
    ticked,
    moveTo: (index: number) => items[index] && setPlace({ id: items[index].id, index }),
    toggle: ({ id }: Item) =>
      setTickedIds(tickedIds.includes(id) ? tickedIds.filter((other) => other !== id) : [...tickedIds, id]),
    tick: (chosen: Item[]) => setTickedIds(chosen.map(({ id }) => id)),
  };
}
