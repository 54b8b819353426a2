import { withRoom } from '../compute/growth.js';
import { degreeOf, type Graph, inverse, hasEdge, predicateOf } from '../graph/graph.js';
import { refutedSlot, type Signature } from '../graph/signature.js';
import { MAX_CONDITION_GROUP } from '../paths/conditions.js';
import { END, PAIR, stretch } from './feature-layout.js';
import type { SlotKind } from './slot-kind.js';

/** How likely the entity is to lack an answer for the slot, whichever answer that may be. */
export function writeRoleFeatures(
  row: Float64Array,
  at: number,
  graph: Graph,
  signature: Signature,
  kind: SlotKind,
  entity: number,
  slot: number,
): void {
  const { profile, places } = kind;
  const refuted = refutedSlot(signature, slot);
  let answers = 0;
  let roles = 0;
  let highestRate = 0;
  let rates = 0;
  let expected = 0;
  let precision = 0;
  for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge += graph.groupSizes[edge]) {
    const role = graph.slots[edge];
    const size = graph.groupSizes[edge];
    if (role === slot) {
      answers = size;
      continue;
    }
    if (role === inverse(slot)) row[at + END.inverseAnswers] = Math.log1p(size);
    if (role === refuted) row[at + END.refutedAnswers] = Math.log1p(size);
    roles++;
    const place = places[role] - 1;
    if (place < 0) continue;
    const weight = profile.rates[place] * profile.precisions[place];
    highestRate = Math.max(highestRate, profile.rates[place]);
    rates += profile.rates[place];
    expected += weight * (profile.intercepts[place] + profile.slopes[place] * Math.log(size));
    precision += weight;
  }
  const declared = kind.declares(entity);
  row[at + END.degree] = Math.log1p(degreeOf(graph, entity));
  row[at + END.answers] = Math.log1p(answers);
  row[at + END.hasNoAnswer] = Number(answers === 0);
  row[at + END.highestRoleRate] = Math.sqrt(highestRate);
  row[at + END.meanRoleRate] = stretch(rates / (roles || 1));
  row[at + END.expectedAnswers] = expected / (precision || 1);
  row[at + END.declaredFit] = declared === undefined ? 0 : declared ? 1 : -1;
}

/** Compares other entities' neighbours with those of one entity, whatever the predicates. */
export class Neighbourhood {
  #centre = 0;
  /** The slots of the centre's groups that are too large to search. */
  readonly #crowdedSlots: number[] = [];
  /** [entity] → 1 if it is in one of the other groups. */
  #marks = new Uint8Array(0);
  #marked: number[] = [];
  #counted = new Int32Array(0);
  #comparisons = 0;

  constructor(
    private readonly graph: Graph,
    private readonly signature: Signature,
  ) {}

  centreOn(entity: number): void {
    const { graph } = this;
    for (const other of this.#marked) this.#marks[other] = 0;
    this.#marks = withRoom(this.#marks, graph.entityCount);
    this.#counted = withRoom(this.#counted, graph.entityCount);
    this.#marked = [];
    this.#centre = entity;
    this.#crowdedSlots.length = 0;
    for (let edge = graph.starts[entity]; edge < graph.ends[entity] && this.#isLink(edge); edge++) {
      if (graph.groupSizes[edge] > MAX_CONDITION_GROUP) {
        this.#crowdedSlots.push(graph.slots[edge]);
        edge += graph.groupSizes[edge] - 1;
      } else {
        this.#marks[graph.neighbours[edge]] = 1;
        this.#marked.push(graph.neighbours[edge]);
      }
    }
  }

  writeFeatures(row: Float64Array, other: number): void {
    const { graph } = this;
    const comparison = (this.#comparisons = (this.#comparisons + 1) | 0);
    let shared = 0;
    let rarity = 0;
    for (let edge = graph.starts[other]; edge < graph.ends[other] && this.#isLink(edge);) {
      const last = edge + graph.groupSizes[edge];
      if (last - edge > MAX_CONDITION_GROUP) edge = last;
      for (; edge < last; edge++) {
        const neighbour = graph.neighbours[edge];
        if (this.#marks[neighbour] === 0 || this.#counted[neighbour] === comparison) continue;
        this.#counted[neighbour] = comparison;
        shared++;
        rarity += 1 / degreeOf(graph, neighbour);
      }
    }
    row[PAIR.isLinked] =
      this.#marks[other] ||
      Number(this.#crowdedSlots.some((slot) => hasEdge(graph, this.#centre, slot, other)));
    row[PAIR.sharedNeighbours] = Math.log1p(shared);
    row[PAIR.rareSharedNeighbours] = stretch(rarity);
  }

  #isLink(edge: number): boolean {
    return predicateOf(this.graph.slots[edge]) < this.signature.linkCount;
  }
}
