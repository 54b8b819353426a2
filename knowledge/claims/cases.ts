// Claims with what the graph says of them, and their translation for `ml/fusion`.
import type { Item, Standing } from '../../ml/fusion/items.js';
import { groupBy } from '../../store/groups.js';
import { isLink } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { scoreLinks } from '../predict.js';
import { type Claim, itemKey, valueOf } from './shelves.js';

export interface Case extends Claim {
  /** An unconfirmed fill is open. */
  standing: Standing;
  /** The triple is neither stored nor refuted. */
  isWaiting: boolean;
  prior?: number;
}

/** Gives the open cases the live model's probability, where it has one. */
export async function addPriors(knowledge: Knowledge, cases: readonly Case[]): Promise<void> {
  const open = cases.filter(({ standing, triple }) => standing === 'open' && isLink(triple));
  const predictor = open.length > 0 ? await knowledge.inference.current() : undefined;
  if (!predictor) return;
  const links = open.map(({ triple }) => triple).filter(isLink);
  for (const [index, score] of (await scoreLinks(knowledge, predictor, links)).entries())
    if (typeof score !== 'string') open[index].prior = score.probability;
}

export const byItem = <Member extends Claim>(claims: readonly Member[]): Member[][] =>
  groupBy(claims, ({ triple }) => itemKey(triple)).map(({ items }) => items);

export function itemOf(cases: readonly Case[], hasStoredValue: boolean): Item {
  return {
    predicate: cases[0].triple.predicate,
    candidates: cases.map(({ triple, reports, standing, prior }) => ({
      value: valueOf(triple),
      reports,
      standing,
      prior,
    })),
    hasStoredValue,
  };
}
