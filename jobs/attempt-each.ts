/** Works on each item in turn. One that fails holds back no other, and the first failure is thrown at the end. */
export async function attemptEach<Item>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const failures: Error[] = [];
  for (const [index, item] of items.entries())
    await work(item, index).catch((error: Error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
