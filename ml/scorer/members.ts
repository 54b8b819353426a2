import { sharedIntegers } from '../compute/shared-arrays.js';
import { forwardSlot, type Graph } from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import { admittingRoles, type Profiles } from './slot-kind.js';

/** The places that one word of a bit set covers. */
export const WORD = 32;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The entities that each slot's kind admits. */
export interface Members {
  /** [place] → entity */
  order: Int32Array;
  /** [slot] → a bit for each place. */
  bits: Int32Array[];
}

/** What `SlotKind.admits` says of every entity and slot, worked out for a word of entities at a time. */
export function findMembers(
  graph: Graph,
  { signature, rules }: Profiles,
  order: Int32Array = new Int32Array(graph.entityCount).map((_, entity) => entity),
): Members {
  const { starts, ends, slots, neighbours, groupSizes } = graph;
  const typeSlot = forwardSlot(signature.typePredicate);
  const words = Math.ceil(order.length / WORD);
  const kinds = rules.map(({ profile }) => ({ types: profile.types, roles: admittingRoles(profile) }));
  const bits = rules.map(() => sharedIntegers(words));
  /** [role] and [type] → those of the word's entities that have it. */
  const withRole = new Int32Array(graph.slotCount);
  const withType = new Int32Array(graph.entityCount);
  const typesSeen: number[] = [];

  function note(entity: number, bit: number): void {
    for (let edge = starts[entity]; edge < ends[entity]; edge += groupSizes[edge]) {
      withRole[slots[edge]] |= bit;
      if (slots[edge] !== typeSlot || !hasFacts(graph, signature, entity)) continue;
      for (let i = edge; i < edge + groupSizes[edge]; i++) {
        if (withType[neighbours[i]] === 0) typesSeen.push(neighbours[i]);
        withType[neighbours[i]] |= bit;
      }
    }
  }

  for (let word = 0; word < words; word++) {
    const end = Math.min(order.length, (word + 1) * WORD);
    for (let place = word * WORD; place < end; place++) note(order[place], 1 << place);
    for (let slot = 0; slot < kinds.length; slot++) {
      const { types, roles } = kinds[slot];
      const undeclared = types.length > 0 ? ~withRole[typeSlot] : ~0;
      const admitted = anyOf(withType, types) | (undeclared && undeclared & anyOf(withRole, roles));
      if (admitted !== 0) bits[slot][word] = admitted;
    }
    withRole.fill(0);
    while (typesSeen.length > 0) withType[typesSeen.pop()!] = 0;
  }
  return { order, bits };
}

function anyOf(words: Int32Array, picks: Int32Array): number {
  let any = 0;
  for (let i = 0; i < picks.length; i++) any |= words[picks[i]];
  return any;
}

/** Enough to tell a share of them to within a hundredth. */
const SAMPLE_SIZE = 20_000;

export interface MemberSample {
  /** In ascending order. */
  entities: Int32Array;
  /** How many members there are in all. */
  count: number;
}

/** A slot's members: all of them, or `limit` evenly spaced ones. */
export function sampleMembers({ order, bits }: Members, slot: number, limit = SAMPLE_SIZE): MemberSample {
  const words = bits[slot];
  let count = 0;
  for (let word = 0; word < words.length; word++)
    for (let left = words[word]; left !== 0; left &= left - 1) count++;
  const entities = new Int32Array(Math.min(count, limit));
  for (let word = 0, taken = 0, credit = 0; word < words.length; word++) {
    for (let left = words[word]; left !== 0; left &= left - 1) {
      if ((credit += entities.length) < count) continue;
      credit -= count;
      entities[taken++] = order[word * WORD + lowestBit(left)];
    }
  }
  return { entities: entities.sort(), count };
}
