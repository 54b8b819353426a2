import { TopItems } from '../../ml/scorer/top-items.js';
import type { Knowledge } from '../knowledge.js';
import { softmax } from './joint-chances.js';
import type { Links } from './links.js';
import { type End, linkChances } from './predicted-links.js';
import type { Candidate } from './shortlist.js';
import { findTies } from './ties.js';
import { WEIGHTS } from './weights.js';

/** The model is asked about the most promising pairs: this many for each mention after the first, up to a limit. */
const PAIRS_PER_MENTION = 48;
const MAX_PAIRS = 192;
/** Below these multiples of chance, shared neighbours and matching roles say little. */
const SHARED_FLOOR = 0.15;
const ROLES_FLOOR = 0.1;

/**
 * [candidate × candidate], numbered through all mentions: what it adds to their log odds that both are meant. No pair
 * is ruled out, since two names in a sentence need not be related at all.
 */
export async function weighPairs(
  knowledge: Knowledge,
  links: Links,
  lists: Candidate[][],
): Promise<Float64Array> {
  const all = lists.flatMap((candidates, mention) => {
    const chances = softmax(candidates.map(({ prior }) => prior));
    return candidates.map(({ entity, id }, at) => {
      return { entity, id, mention, logChance: Math.log(chances[at]), degree: links.degreeOf(entity) };
    });
  });
  const size = all.length;
  const affinities = new Float64Array(size * size);
  if (lists.filter(({ length }) => length > 0).length < 2) return affinities;

  const entities = all.map(({ entity }) => entity);
  const { stored, shared, expected, roles } = await findTies(knowledge, links, entities);
  const predictor = await knowledge.inference.current();
  /** About one over the chance that a random pairing would link the two. */
  const rarityOf = (a: number, b: number) => (1 + links.count) / ((1 + all[a].degree) * (1 + all[b].degree));
  // It cancels the weight of the two degrees: any fact is as likely to be spoken of as any other.
  const surpriseOf = (a: number, b: number) => WEIGHTS.degree * Math.log(rarityOf(a, b));
  const unlinked = predictor ? WEIGHTS.unpredicted : 0;
  const promising = new TopItems(Math.min(MAX_PAIRS, PAIRS_PER_MENTION * (lists.length - 1)));

  for (let a = 0; a < size; a++)
    for (let b = a + 1; b < size; b++) {
      if (all[a].mention === all[b].mention) continue;
      const cell = a * size + b;
      const ifStored = WEIGHTS.stored + surpriseOf(a, b);
      let affinity = stored[cell] ? ifStored : unlinked;
      if (!stored[cell] && entities[a] !== entities[b]) {
        const hints =
          WEIGHTS.shared * Math.log1p((shared[cell] * rarityOf(a, b)) / SHARED_FLOOR) +
          WEIGHTS.roles * Math.log1p((expected[cell] * rarityOf(a, b)) / ROLES_FLOOR);
        affinity += Math.min(hints, ifStored - 1);
        promising.offer(cell, all[a].logChance + all[b].logChance + affinity);
      }
      affinities[cell] = affinities[b * size + a] = affinity;
    }
  if (!predictor) return affinities;

  const pairs = promising.items().map((cell) => [Math.floor(cell / size), cell % size]);
  const endOf = (place: number): End => ({ id: all[place].id, roles: roles[place] });
  const ends = pairs.map(([a, b]): [End, End] => [endOf(a), endOf(b)]);
  for (const [at, chance] of (await linkChances(knowledge, predictor, links, ends)).entries()) {
    const [a, b] = pairs[at];
    const odds = Math.exp(affinities[a * size + b]) + chance * Math.exp(WEIGHTS.predicted + surpriseOf(a, b));
    affinities[a * size + b] = affinities[b * size + a] = Math.log(odds);
  }
  return affinities;
}
