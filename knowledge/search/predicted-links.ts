import { inverse, isForward } from '../../ml/graph/graph.js';
import { isUnconfirmed } from '../../store/fills.js';
import type { Link, Predictor } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { scoreLinks } from '../predict.js';
import type { Links } from './links.js';

/** An entity, and how many facts it has in each slot. */
export interface End {
  id: string;
  roles: Map<number, number>;
}

const PREDICATES_PER_PAIR = 3;
/** In choosing those, what a slot counts for that an entity could have and has not, and how far rare ones are favoured. */
const EMPTY_ROLE = 0.2;
const RARITY_POWER = 0.75;

/** For each pair, the model's chance of a missing link between the two, by the predicates that suit them best. */
export async function linkChances(
  knowledge: Knowledge,
  predictor: Predictor,
  links: Links,
  pairs: [End, End][],
): Promise<number[]> {
  const admitted = new Map<string, Set<number>>();
  function slotsOf({ id }: End): Set<number> {
    const side = (direction: 'out' | 'in') =>
      predictor.predicatesOf(id, direction).flatMap((predicate) => links.slotOf(predicate) ?? []);
    if (!admitted.has(id)) admitted.set(id, new Set([...side('out'), ...side('in').map(inverse)]));
    return admitted.get(id)!;
  }

  const asked: (Link & { pair: number })[] = [];
  for (const [pair, [a, b]] of pairs.entries()) {
    await knowledge.pause?.();
    const fitOf = (slot: number) =>
      (((a.roles.get(slot) ?? 0) + EMPTY_ROLE) * ((b.roles.get(inverse(slot)) ?? 0) + EMPTY_ROLE)) /
      (1 + links.predicateAt(slot).count) ** RARITY_POWER;
    const slots = [...slotsOf(a)].filter((slot) => slotsOf(b).has(inverse(slot)));
    for (const slot of slots.sort((x, y) => fitOf(y) - fitOf(x)).slice(0, PREDICATES_PER_PAIR)) {
      const [subject, object] = isForward(slot) ? [a.id, b.id] : [b.id, a.id];
      asked.push({ subject, predicate: links.predicateAt(slot).id, object, pair });
    }
  }

  // The model would give a refuted link a chance too.
  const statements = await knowledge.store.statements(asked);
  const open = asked.filter((_, at) => !statements[at] || isUnconfirmed(statements[at]));
  const chances = pairs.map(() => 0);
  for (const [at, score] of (await scoreLinks(knowledge, predictor, open)).entries())
    if (typeof score !== 'string') chances[open[at].pair] += score.probability;
  return chances.map((chance) => Math.min(1, chance));
}
