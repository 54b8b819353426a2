import type { PageRequest } from '../../store/store.js';
import { type Fact, tripleOf } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { statedFacts } from './stated-facts.js';

export type List = Omit<PageRequest, 'limit'>;

const LISTS_PER_TRIP = 100;
const FACTS_PER_TRIP = 5000;
const SMALLEST_PAGE = 8;

/**
 * Reads many lists of facts, earlier ones first, until about `budget` facts have been read. Gives the index of the
 * first list that it did not finish, if there is one.
 */
export async function readLists(
  knowledge: Knowledge,
  lists: List[],
  budget: number,
  onPage: (index: number, page: Fact[]) => Promise<void>,
): Promise<number | undefined> {
  let open: { index: number; list: List }[] = [];
  for (let next = 0; ;) {
    for (; open.length < LISTS_PER_TRIP && next < lists.length; next++)
      open.push({ index: next, list: lists[next] });
    if (open.length === 0 || budget <= 0) return open.at(0)?.index;
    const limit = Math.max(SMALLEST_PAGE, Math.floor(Math.min(budget, FACTS_PER_TRIP) / open.length));
    const pages = await knowledge.store.pages(open.map(({ list }) => ({ ...list, limit })));
    const facts = await statedFacts(knowledge, pages.flat());
    budget -= facts.length;
    for (const [place, { index }] of open.entries())
      await onPage(index, facts.splice(0, pages[place].length));
    open = open.flatMap(({ index, list }, place) => {
      const last = pages[place].at(limit - 1);
      return last ? { index, list: { ...list, after: tripleOf(last) } } : [];
    });
  }
}
