import { DAY, dayOf } from '../store/episodes/time.js';
import type { Episode } from '../store/records.js';
import { createRandom } from './clinic.js';

const CAFES = 28;
const BAKERIES = 6;
const DAYS = 112;
const FIRST_DAY = Date.parse('2024-01-01') / DAY;
const DELIVERY_DAYS = 2;
const FAIR_DAYS = [20, 55, 90];
const MISSING_SHARE = 0.1;

/**
 * Sixteen made-up weeks. Each café orders from its bakery once a week, and two days later the bakery delivers and the
 * café pays. A third of them change their bakery on the way, and on three days there is a fair. A tenth of what
 * happened went unrecorded.
 */
export function generateCafes(seed = 1): { episodes: Episode[]; missing: Episode[] } {
  const random = createRandom(seed);
  const [episodes, missing]: Episode[][] = [[], []];
  const dateOf = (day: number) => dayOf((FIRST_DAY + day) * DAY);
  function happen(subject: string, predicate: string, object: Episode['object'], day: number) {
    const list = random.chance(MISSING_SHARE) ? missing : episodes;
    if (day < DAYS) list.push({ subject, predicate, object, start: dateOf(day), end: dateOf(day) });
  }
  function contract(subject: string, object: string, from: number, to?: number) {
    episodes.push({
      subject,
      predicate: 'buysFrom',
      object,
      start: dateOf(from),
      end: to ? dateOf(to) : null,
    });
  }

  for (let number = 0; number < CAFES; number++) {
    const cafe = `cafe${number}`;
    const change = number % 3 === 2 ? random.between(35, 75) : undefined;
    const [first, second] = [0, random.between(1, BAKERIES - 1)].map(
      (by) => `bakery${(number + by) % BAKERIES}`,
    );
    contract(cafe, first, 0, change && change - 1);
    if (change) contract(cafe, second, change);
    for (let day = number % 7; day < DAYS; day += 7) {
      const bakery = change && day >= change ? second : first;
      happen(cafe, 'ordersFrom', bakery, day);
      happen(bakery, 'deliversTo', cafe, day + DELIVERY_DAYS);
      happen(cafe, 'pays', bakery, day + DELIVERY_DAYS);
      happen(
        cafe,
        'spends',
        { text: String(random.between(80, 200)), datatype: 'integer' },
        day + DELIVERY_DAYS,
      );
    }
    for (const day of FAIR_DAYS) happen(cafe, 'attends', 'fair', day);
  }
  return { episodes, missing };
}
