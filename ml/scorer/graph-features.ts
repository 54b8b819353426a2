import { withRoom } from '../compute/growth.js';
import { degreeOf, type Graph, inverse, hasEdge, forwardSlot, seekEdge } from '../graph/graph.js';
import { refutedSlot, type Signature } from '../graph/signature.js';
import { MAX_CONDITION_GROUP } from '../paths/conditions.js';
import { logarithmOf } from '../paths/constant-rules.js';
import { END, PAIR } from './feature-layout.js';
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
  const { slots, groupSizes } = graph;
  const {
    places,
    profile: { rates, precisions, intercepts, slopes },
  } = kind;
  const refuted = refutedSlot(signature, slot);
  let answers = 0;
  let roles = 0;
  let highestRate = 0;
  let rateSum = 0;
  let expected = 0;
  let precision = 0;
  for (let edge = graph.starts[entity], end = graph.ends[entity]; edge < end; edge += groupSizes[edge]) {
    const role = slots[edge];
    const size = groupSizes[edge];
    if (role === slot) {
      answers = size;
      continue;
    }
    if (role === inverse(slot)) row[at + END.inverseAnswers] = size;
    if (role === refuted) row[at + END.refutedAnswers] = size;
    roles++;
    const place = places[role] - 1;
    if (place < 0) continue;
    const weight = rates[place] * precisions[place];
    if (rates[place] > highestRate) highestRate = rates[place];
    rateSum += rates[place];
    expected += weight * (intercepts[place] + slopes[place] * logarithmOf(size));
    precision += weight;
  }
  const declared = kind.declares(entity);
  row[at + END.degree] = degreeOf(graph, entity);
  row[at + END.answers] = answers;
  row[at + END.hasNoAnswer] = Number(answers === 0);
  row[at + END.highestRoleRate] = Math.sqrt(highestRate);
  row[at + END.meanRoleRate] = rateSum / (roles || 1);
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
    for (let edge = graph.starts[entity], end = this.#endOfLinks(entity); edge < end; edge++) {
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
    const { neighbours, groupSizes } = graph;
    const marks = this.#marks;
    const comparison = (this.#comparisons = (this.#comparisons + 1) | 0);
    let shared = 0;
    let rarity = 0;
    const end = this.#endOfLinks(other);
    for (let edge = graph.starts[other]; edge < end; edge++) {
      const neighbour = neighbours[edge];
      if (groupSizes[edge] > MAX_CONDITION_GROUP) edge += groupSizes[edge] - 1;
      else if (marks[neighbour] !== 0 && this.#counted[neighbour] !== comparison) {
        this.#counted[neighbour] = comparison;
        shared++;
        rarity += 1 / degreeOf(graph, neighbour);
      }
    }
    row[PAIR.isLinked] = Number(this.#isLinked(other));
    row[PAIR.sharedNeighbours] = shared;
    row[PAIR.rareSharedNeighbours] = rarity;
  }

  #isLinked(other: number): boolean {
    for (const slot of this.#crowdedSlots) if (hasEdge(this.graph, this.#centre, slot, other)) return true;
    return this.#marks[other] !== 0;
  }

  #endOfLinks(entity: number): number {
    return seekEdge(this.graph, entity, forwardSlot(this.signature.linkCount), 0);
  }
}
