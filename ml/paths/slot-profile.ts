import { sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { answerCount, answersOf, forEachGroup, forwardSlot, type Graph, hasEdge } from '../graph/graph.js';
import type { Signature } from '../graph/signature.js';

/** What kind of entity has answers for a slot. An entity's roles are the slots for which it has any. */
export interface SlotProfile {
  facts: number;
  holders: number;
  /** The holders with exactly one answer. */
  singles: number;
  /** The holders that are their own answer. */
  loops: number;
  /** The declared types that belong in the slot; none if most of its facts have no declared type. */
  types: Int32Array;
  /** The roles that its holders also have. */
  roles: Int32Array;
  /** [role] → the share of the slot's facts that entities with the role hold. */
  shares: Float32Array;
  /** [role] → the share of the entities with the role that hold the slot. */
  rates: Float32Array;
  /** [role] → a regression of log(1 + answers for the slot) on log(answers for the role), with its precision. */
  intercepts: Float32Array;
  slopes: Float32Array;
  precisions: Float32Array;
}

/** A type or role that holds less of a slot than this may well be there by mistake. */
export const MIN_SHARE = 0.01;
/** …unless it is at least this many entities, and most of their type. */
const MIN_HOLDERS_OF_RARE_TYPE = 5;

/** Whether nearly all holders have just one answer. */
export function takesOneAnswer({ holders, singles }: SlotProfile): boolean {
  return holders > 0 && singles >= 0.85 * holders;
}

/** [slot] → sums over its holders of x = log(answers). */
export function roleTotalsOf(graph: Graph) {
  const totals = Array.from({ length: graph.slotCount }, () => ({ n: 0, x: 0, xx: 0 }));
  for (let entity = 0; entity < graph.entityCount; entity++) {
    forEachGroup(graph, entity, (slot, size) => {
      const x = Math.log(size);
      totals[slot].n++;
      totals[slot].x += x;
      totals[slot].xx += x * x;
    });
  }
  return totals;
}

export function profileSlot(
  graph: Graph,
  signature: Signature,
  slot: number,
  holders: number[],
  roleTotals: ReturnType<typeof roleTotalsOf>,
): SlotProfile {
  const typeSlot = forwardSlot(signature.typePredicate);
  const byRole = new Map<number, { holders: number; facts: number; y: number; yy: number; xy: number }>();
  const byType = new Map<number, { holders: number; facts: number }>();
  let facts = 0;
  let singles = 0;
  for (const holder of holders) {
    const answers = answerCount(graph, holder, slot);
    const y = Math.log1p(answers);
    facts += answers;
    if (answers === 1) singles++;
    forEachGroup(graph, holder, (role, size) => {
      const sums =
        byRole.get(role) ?? byRole.set(role, { holders: 0, facts: 0, y: 0, yy: 0, xy: 0 }).get(role)!;
      sums.holders++;
      sums.facts += answers;
      sums.y += y;
      sums.yy += y * y;
      sums.xy += y * Math.log(size);
    });
    for (const type of answersOf(graph, holder, typeSlot)) {
      const sums = byType.get(type) ?? { holders: 0, facts: 0 };
      byType.set(type, { holders: sums.holders + 1, facts: sums.facts + answers });
    }
  }

  const isTyped = (byRole.get(typeSlot)?.facts ?? 0) > facts / 2;
  const types = [...byType].filter(([type, held]) => {
    const isMostOfType =
      held.holders >= Math.max(MIN_HOLDERS_OF_RARE_TYPE, answerCount(graph, type, typeSlot + 1) / 2);
    return isTyped && (held.facts >= MIN_SHARE * facts || isMostOfType);
  });
  byRole.delete(typeSlot);
  const roles = [...byRole].map(([role, { holders, facts: held, y, yy, xy }]) => {
    const { n, x, xx } = roleTotals[role];
    const covariance = xy - (x * y) / n;
    // The added terms pull a role with few holders towards no slope and little precision.
    const slope = covariance / (xx - (x * x) / n + 1);
    const precision = n / (yy - (y * y) / n - slope * covariance + 1 + n / 100);
    return {
      role,
      share: held / facts,
      rate: holders / (n + 1),
      slope,
      intercept: (y - slope * x) / n,
      precision,
    };
  });
  return {
    facts,
    holders: holders.length,
    singles,
    loops: holders.filter((holder) => hasEdge(graph, holder, slot, holder)).length,
    types: sharedIntegers(types.map(([type]) => type)),
    roles: sharedIntegers(roles.map(({ role }) => role)),
    shares: sharedFloats(roles.map(({ share }) => share)),
    rates: sharedFloats(roles.map(({ rate }) => rate)),
    intercepts: sharedFloats(roles.map(({ intercept }) => intercept)),
    slopes: sharedFloats(roles.map(({ slope }) => slope)),
    precisions: sharedFloats(roles.map(({ precision }) => precision)),
  };
}
