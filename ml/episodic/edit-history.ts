import { withRoom } from '../compute/growth.js';
import { RowRooms } from '../compute/row-rooms.js';
import { forwardSlot, inverse } from '../graph/graph.js';
import { type Numbering, occasionHash } from './episodes.js';
import { type History, Timeline } from './history.js';

const COLUMNS = ['owners', 'slots', 'partners', 'starts', 'ends', 'ties'] as const;

/** For each index, the column that gives an edge's row, then those that order a row. */
const INDEXES = {
  byTime: ['owners', 'starts', 'ties', 'ends'],
  bySlot: ['owners', 'slots', 'starts', 'ties', 'ends'],
  byPartner: ['owners', 'partners', 'starts', 'ties', 'ends'],
  ofSlots: ['slots', 'starts', 'ties', 'ends'],
} as const;
type IndexName = keyof typeof INDEXES;
const INDEX_NAMES = Object.keys(INDEXES) as IndexName[];

export type NumberedEpisode = [
  subject: number,
  predicate: number,
  object: number,
  start: number,
  end: number,
];

/** Changes a history in place, as `GraphEditor` does a graph. It ends up as if it had been built afresh. */
export class HistoryEditor {
  readonly #rooms;
  #edgeCount: number;

  constructor(
    readonly history: History,
    private readonly numbering: Numbering,
  ) {
    this.#edgeCount = history.owners.length;
    this.#rooms = new Map(INDEX_NAMES.map((name) => [name, new RowRooms(history[name], this.#edgeCount)]));
  }

  addEntity(hash: number): number {
    const entity = this.history.entityCount++;
    this.numbering.hashes = withRoom(this.numbering.hashes, entity + 1);
    this.numbering.hashes[entity] = hash;
    for (const name of ['byTime', 'bySlot', 'byPartner'] as const) this.#rooms.get(name)!.growTo(entity + 1);
    return entity;
  }

  /** Makes an episode present or absent. */
  set(episode: NumberedEpisode, isPresent: boolean): void {
    const found = this.#find(episode);
    if (isPresent === (found !== undefined)) return;
    const forward = found ?? this.#append(episode);
    for (const name of INDEX_NAMES) {
      for (const edge of [forward, forward + 1]) {
        if (isPresent) this.#insert(name, edge);
        else this.#delete(name, edge);
      }
    }
  }

  #find([subject, predicate, object, start, end]: NumberedEpisode): number | undefined {
    const { slots, ends } = this.history;
    const pair = new Timeline(this.history).ofPair(subject, object);
    return pair.edges
      .subarray(pair.placeOf(start), pair.placeOf(start + 1))
      .find((edge) => slots[edge] === forwardSlot(predicate) && ends[edge] === end);
  }

  #append([subject, predicate, object, start, end]: NumberedEpisode): number {
    const { history } = this;
    const [edge, slot] = [this.#edgeCount, forwardSlot(predicate)];
    const tie = occasionHash(this.numbering, subject, predicate, object, start);
    const values = {
      owners: [subject, object],
      slots: [slot, inverse(slot)],
      partners: [object, subject],
      starts: [start, start],
      ends: [end, end],
      ties: [tie, tie],
    };
    this.#edgeCount += 2;
    for (const name of COLUMNS) (history[name] = withRoom(history[name], edge + 2)).set(values[name], edge);
    return edge;
  }

  #insert(name: IndexName, edge: number): void {
    const index = this.history[name];
    const [row, ...key] = INDEXES[name].map((column) => this.history[column][edge]);
    this.#rooms.get(name)!.widen(row, (length, target, from, to) => {
      index.edges = withRoom(index.edges, length).copyWithin(target, from, to);
    });
    const columns = INDEXES[name].slice(1).map((column) => this.history[column]);
    const isLater = (other: number) => columns.reduce((by, column, i) => by || column[other] - key[i], 0) > 0;
    let low = index.starts[row];
    for (let high = index.ends[row]; low < high;) {
      const middle = (low + high) >>> 1;
      if (isLater(index.edges[middle])) high = middle;
      else low = middle + 1;
    }
    index.edges.copyWithin(low + 1, low, index.ends[row]++);
    index.edges[low] = edge;
  }

  #delete(name: IndexName, edge: number): void {
    const { starts, ends, edges } = this.history[name];
    const row = this.history[INDEXES[name][0]][edge];
    const place = edges.indexOf(edge, starts[row]);
    edges.copyWithin(place, place + 1, ends[row]--);
  }
}
