export interface Group<Item> {
  items: Item[];
  /** Where each item stood in the whole list. */
  indexes: number[];
}

/** Splits a batch by what each item needs, such as a query. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Group<Item>[] {
  const groups = new Map<string, Group<Item>>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    const group = groups.get(key) ?? { items: [], indexes: [] };
    groups.set(key, group);
    group.items.push(item);
    group.indexes.push(index);
  }
  return [...groups.values()];
}

export function batchesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
