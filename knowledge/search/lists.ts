import { withRoom } from '../../ml/compute/growth.js';

/** Millions of growing lists of integers in one array. Each has a block of the least power of two that holds it. */
export class Lists {
  /** A list's items lie from its start to its end. A `push` may move them. */
  items = new Int32Array(0);
  #starts = new Int32Array(0);
  #sizes = new Int32Array(0);
  #used = 0;
  /** [log₂ of a size] → the start of a block that a list has left. Its first item is the start of the next. */
  readonly #freeBlocks = new Int32Array(32).fill(-1);

  start(list: number): number {
    return list < this.#starts.length ? this.#starts[list] : 0;
  }

  size(list: number): number {
    return list < this.#sizes.length ? this.#sizes[list] : 0;
  }

  /** Valid until the next change. */
  of(list: number): Int32Array {
    return this.items.subarray(this.start(list), this.start(list) + this.size(list));
  }

  has(list: number, item: number): boolean {
    for (let at = this.start(list), end = at + this.size(list); at < end; at++)
      if (this.items[at] === item) return true;
    return false;
  }

  push(list: number, item: number): void {
    const at = this.#lengthen(list, 1);
    this.items[at] = item;
  }

  /** A list holds either pairs or single items. */
  pushPair(list: number, first: number, second: number): void {
    const at = this.#lengthen(list, 2);
    this.items[at] = first;
    this.items[at + 1] = second;
  }

  /** In a list of pairs, the place of one with this first item and, if given, this second. Otherwise -1. */
  placeOfPair(list: number, first: number, second?: number): number {
    const { items } = this;
    const start = this.start(list);
    for (let at = start, end = start + this.size(list); at < end; at += 2)
      if (items[at] === first && (second === undefined || items[at + 1] === second)) return at - start;
    return -1;
  }

  /** The last pair takes its place. */
  removePair(list: number, place: number): void {
    const last = this.#starts[list] + (this.#sizes[list] -= 2);
    this.items.copyWithin(this.#starts[list] + place, last, last + 2);
  }

  /** Gives where the new items go. */
  #lengthen(list: number, count: number): number {
    if (list >= this.#sizes.length) {
      this.#starts = withRoom(this.#starts, list + 1);
      this.#sizes = withRoom(this.#sizes, list + 1);
    }
    const size = this.#sizes[list];
    if ((size & (size - 1)) === 0) this.#move(list, size, 31 - Math.clz32(2 * size || count));
    this.#sizes[list] += count;
    return this.#starts[list] + size;
  }

  #move(list: number, size: number, order: number): void {
    let block = this.#freeBlocks[order];
    if (block >= 0) this.#freeBlocks[order] = this.items[block];
    else {
      block = this.#used;
      this.items = withRoom(this.items, (this.#used += 2 ** order));
    }
    const old = this.#starts[list];
    this.#starts[list] = block;
    if (size === 0) return;
    this.items.copyWithin(block, old, old + size);
    this.items[old] = this.#freeBlocks[order - 1];
    this.#freeBlocks[order - 1] = old;
  }
}
