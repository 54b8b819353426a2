import type { SourcedStatement } from '../../store/records.js';
import type { PageRequest } from '../../store/store.js';
import { tripleOf } from '../fact.js';
import type { Knowledge } from '../knowledge.js';

export type List = Omit<PageRequest, 'limit'>;

const LISTS_PER_TRIP = 100;
const FACTS_PER_TRIP = 5000;
const SMALLEST_PAGE = 8;

/**
 * Reads many lists of facts, earlier ones first, until about `budget` facts have been read. Gives the index of the
 * first list that it did not finish, if there is one.
 */
export async function readLists(
  { store }: Knowledge,
  lists: List[],
  budget: number,
  onPage: (index: number, page: SourcedStatement[]) => void,
): Promise<number | undefined> {
  let open: { index: number; list: List }[] = [];
  for (let next = 0; ;) {
    for (; open.length < LISTS_PER_TRIP && next < lists.length; next++)
      open.push({ index: next, list: lists[next] });
    if (open.length === 0 || budget <= 0) return open.at(0)?.index;
    const limit = Math.max(SMALLEST_PAGE, Math.floor(Math.min(budget, FACTS_PER_TRIP) / open.length));
    const pages = await store.pages(open.map(({ list }) => ({ ...list, limit })));
    open = open.flatMap(({ index, list }, place) => {
      const page = pages[place];
      budget -= page.length;
      onPage(index, page);
      return page.length < limit ? [] : { index, list: { ...list, after: tripleOf(page[limit - 1]) } };
    });
  }
}
