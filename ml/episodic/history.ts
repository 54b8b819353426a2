import { sharedIntegers } from '../compute/shared-arrays.js';
import { forwardSlot, inverse } from '../graph/graph.js';
import { type Episodes, type Numbering, occasionHash, OPEN } from './episodes.js';

/** Edges in rows. A row is sorted by a key, if the index has one, and then by start. */
export interface EdgeIndex {
  /** [row] */
  starts: Int32Array;
  ends: Int32Array;
  edges: Int32Array;
}

/** Episodes, indexed. As in a graph, each is two edges: 2i from its subject and 2i + 1 from its object. */
export interface History {
  entityCount: number;
  slotCount: number;
  /** [edge] */
  owners: Int32Array;
  slots: Int32Array;
  partners: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  /** Orders the edges of one step in the same way, whatever order they came in. */
  ties: Int32Array;
  /** A row for each entity. */
  byTime: EdgeIndex;
  bySlot: EdgeIndex;
  byPartner: EdgeIndex;
  /** A row for each slot. */
  ofSlots: EdgeIndex;
}

/** A repeated episode counts once. */
export function buildHistory(numbering: Numbering, episodes: Episodes): History {
  const { subjects, predicates, objects } = episodes;
  const hashes = episodes.starts.map((start, i) =>
    occasionHash(numbering, subjects[i], predicates[i], objects[i], start),
  );
  const compare = (a: number, b: number) =>
    episodes.starts[a] - episodes.starts[b] ||
    hashes[a] - hashes[b] ||
    subjects[a] - subjects[b] ||
    predicates[a] - predicates[b] ||
    objects[a] - objects[b] ||
    episodes.ends[a] - episodes.ends[b];
  const order = subjects
    .map((_, i) => i)
    .sort(compare)
    .filter((i, place, sorted) => place === 0 || compare(i, sorted[place - 1]) !== 0);

  const column = (of: (episode: number, isBack: boolean) => number) => {
    const values = sharedIntegers(2 * order.length);
    for (let edge = 0; edge < values.length; edge++) values[edge] = of(order[edge >> 1], edge % 2 === 1);
    return values;
  };
  const owners = column((i, isBack) => (isBack ? objects : subjects)[i]);
  const partners = column((i, isBack) => (isBack ? subjects : objects)[i]);
  const slots = column((i, isBack) =>
    isBack ? inverse(forwardSlot(predicates[i])) : forwardSlot(predicates[i]),
  );
  const entityCount = numbering.hashes.length;
  const slotCount = 2 * numbering.predicateHashes.length;
  const inTime = owners.map((_, edge) => edge);
  const ofSlots = dealIntoRows(inTime, slots, slotCount);
  return {
    entityCount,
    slotCount,
    owners,
    slots,
    partners,
    starts: column((i) => episodes.starts[i]),
    ends: column((i) => episodes.ends[i]),
    ties: column((i) => hashes[i]),
    byTime: dealIntoRows(inTime, owners, entityCount),
    bySlot: dealIntoRows(ofSlots.edges, owners, entityCount),
    byPartner: dealIntoRows(dealIntoRows(inTime, partners, entityCount).edges, owners, entityCount),
    ofSlots,
  };
}

/** Within a row, the edges keep their order. */
function dealIntoRows(edges: Int32Array, rowOf: Int32Array, rows: number): EdgeIndex {
  const index = {
    starts: sharedIntegers(rows),
    ends: sharedIntegers(rows),
    edges: sharedIntegers(edges.length),
  };
  for (const edge of edges) index.ends[rowOf[edge]]++;
  for (let row = 0, place = 0; row < rows; row++) {
    index.starts[row] = place;
    place += index.ends[row];
    index.ends[row] = index.starts[row];
  }
  for (const edge of edges) index.edges[index.ends[rowOf[edge]]++] = edge;
  return index;
}

/** The first place from `low` to `high` whose edge has at least this value in a column. */
function seek(edges: Int32Array, column: Int32Array, low: number, high: number, least: number): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (column[edges[middle]] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A view of some edges in order of their start, which can be pointed at others. All features read the history through
 * one, and it hides whatever happens after the step `known`: that is what keeps the future out of a forecast.
 */
export class Timeline {
  edges: Int32Array = new Int32Array(0);
  /** The places in `edges` from `first` to just below `last`. */
  first = 0;
  last = 0;
  known = OPEN;

  constructor(readonly history: History) {}

  ofEntity(entity: number): this {
    return this.#show(this.history.byTime, entity);
  }

  ofSlot(slot: number): this {
    return this.#show(this.history.ofSlots, slot);
  }

  ofRole(entity: number, slot: number): this {
    return this.#show(this.history.bySlot, entity, this.history.slots, slot);
  }

  ofPair(entity: number, partner: number): this {
    return this.#show(this.history.byPartner, entity, this.history.partners, partner);
  }

  get length(): number {
    return this.last - this.first;
  }

  /** The place of the first edge that starts at this step or later. */
  placeOf(step: number): number {
    return seek(this.edges, this.history.starts, this.first, this.last, step);
  }

  /** How many start from one step to another. */
  count(from: number, to: number): number {
    return this.placeOf(to + 1) - this.placeOf(from);
  }

  endOf(edge: number): number {
    const end = this.history.ends[edge];
    return end > this.known ? OPEN : end;
  }

  /** How many steps after the edge a step lies: 0 while it holds, and below 0 before it starts. */
  lagOf(edge: number, step: number): number {
    return Math.min(0, step - this.history.starts[edge]) + Math.max(0, step - this.endOf(edge));
  }

  /** Keeps only the `limit` edges that start nearest to a step. */
  near(step: number, limit: number): this {
    if (this.length <= limit) return this;
    const { edges } = this;
    const { starts } = this.history;
    let low = this.first;
    for (let high = this.last - limit; low < high;) {
      const middle = (low + high) >>> 1;
      if (step - starts[edges[middle]] > starts[edges[middle + limit]] - step) low = middle + 1;
      else high = middle;
    }
    [this.first, this.last] = [low, low + limit];
    return this;
  }

  /** An edge of this slot that holds at some time from one step to another; -1 if there is none. */
  find(slot: number, from: number, to = from): number {
    for (let place = this.placeOf(to + 1) - 1; place >= this.first; place--) {
      const edge = this.edges[place];
      if (this.history.slots[edge] === slot && this.endOf(edge) >= from) return edge;
    }
    return -1;
  }

  list(): Int32Array {
    return this.edges.subarray(this.first, this.last);
  }

  #show({ starts, ends, edges }: EdgeIndex, row: number, keys?: Int32Array, key = 0): this {
    this.edges = edges;
    this.first = keys ? seek(edges, keys, starts[row], ends[row], key) : starts[row];
    this.last = keys ? seek(edges, keys, this.first, ends[row], key + 1) : ends[row];
    if (this.known < OPEN) this.last = this.placeOf(this.known + 1);
    return this;
  }
}

/** The latest step, up to this one, in which any episode starts. */
export function latestStart(history: History, step: number): number | undefined {
  const timeline = new Timeline(history);
  timeline.known = step;
  let latest = -Infinity;
  for (let slot = 0; slot < history.slotCount; slot += 2) {
    const { edges, last, length } = timeline.ofSlot(slot);
    if (length > 0) latest = Math.max(latest, history.starts[edges[last - 1]]);
  }
  return latest > -Infinity ? latest : undefined;
}
