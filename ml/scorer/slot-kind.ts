import { answerCount, answersOf, forwardSlot, type Graph } from '../graph/graph.js';
import { hasFacts, type Signature } from '../graph/signature.js';
import { MIN_SHARE, type SlotProfile } from '../paths/slot-profile.js';

export interface Profiles {
  signature: Signature;
  /** [slot of a link predicate] */
  rules: { profile: SlotProfile }[];
}

/** The roles that make an entity fit for a slot, where declared types do not say. */
export const admittingRoles = ({ roles, shares }: SlotProfile): Int32Array =>
  roles.filter((_, place) => shares[place] >= MIN_SHARE);

/** The kind of entity that has answers for a slot, ready for looking up. */
export class SlotKind {
  /** [slot] → its place among the profile's roles, counted from 1. */
  readonly places: Uint16Array;
  readonly #types: Set<number>;
  readonly #typeSlot: number;
  /** [slot] → 1 if that role admits an entity. */
  readonly #admitting: Uint8Array;

  constructor(
    private readonly graph: Graph,
    private readonly signature: Signature,
    readonly profile: SlotProfile,
  ) {
    this.places = new Uint16Array(graph.slotCount);
    profile.roles.forEach((role, place) => (this.places[role] = place + 1));
    this.#admitting = new Uint8Array(graph.slotCount);
    for (const role of admittingRoles(profile)) this.#admitting[role] = 1;
    this.#types = new Set(profile.types);
    this.#typeSlot = forwardSlot(signature.typePredicate);
  }

  /** What the declared types say, if the entity and the slot both have any. */
  declares(entity: number): boolean | undefined {
    if (this.#types.size === 0 || answerCount(this.graph, entity, this.#typeSlot) === 0) return undefined;
    return answersOf(this.graph, entity, this.#typeSlot).some((type) => this.#types.has(type));
  }

  /** By declared types, or else by having a role in common with the slot's holders. */
  admits(entity: number): boolean {
    const declared = this.declares(entity);
    if (declared !== undefined) return declared && hasFacts(this.graph, this.signature, entity);
    const { starts, ends, slots, groupSizes } = this.graph;
    for (let edge = starts[entity]; edge < ends[entity]; edge += groupSizes[edge]) {
      if (this.#admitting[slots[edge]]) return true;
    }
    return false;
  }
}

/** Gives each slot's kind, worked out when first needed. */
export function slotKinds(graph: Graph, { signature, rules }: Profiles) {
  const kinds: SlotKind[] = [];
  return (slot: number): SlotKind => (kinds[slot] ??= new SlotKind(graph, signature, rules[slot].profile));
}
export type SlotKinds = ReturnType<typeof slotKinds>;
