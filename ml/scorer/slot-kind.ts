import { answerCount, answersOf, forwardSlot, type Graph } from '../graph/graph.js';
import { hasFacts, type Signature } from '../graph/signature.js';
import { MIN_SHARE, type SlotProfile } from '../paths/slot-profile.js';

/** The kind of entity that has answers for a slot, ready for looking up. */
export class SlotKind {
  /** [slot] → its place among the profile's roles, counted from 1. */
  readonly places: Uint16Array;
  readonly #types: Set<number>;
  readonly #typeSlot: number;
  #members?: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly signature: Signature,
    readonly profile: SlotProfile,
  ) {
    this.places = new Uint16Array(graph.slotCount);
    profile.roles.forEach((role, place) => (this.places[role] = place + 1));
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
      const place = this.places[slots[edge]];
      if (place > 0 && this.profile.shares[place - 1] >= MIN_SHARE) return true;
    }
    return false;
  }

  /** The entities admitted when this was first asked. Any that have changed since must be checked again. */
  get members(): Int32Array {
    if (!this.#members) {
      const members: number[] = [];
      for (let entity = 0; entity < this.graph.entityCount; entity++)
        if (this.admits(entity)) members.push(entity);
      this.#members = Int32Array.from(members);
    }
    return this.#members;
  }
}

/** Gives each slot's kind, worked out when first needed. */
export function slotKinds(graph: Graph, signature: Signature, rules: { profile: SlotProfile }[]) {
  const kinds: SlotKind[] = [];
  return (slot: number): SlotKind => (kinds[slot] ??= new SlotKind(graph, signature, rules[slot].profile));
}
export type SlotKinds = ReturnType<typeof slotKinds>;
