/** Keeps the items with the highest keys among those offered. */
export class TopItems {
  /** A binary heap with the lowest key at the root. */
  readonly #keys: Float64Array;
  readonly #items: Int32Array;

  constructor(capacity: number) {
    this.#keys = new Float64Array(capacity).fill(-Infinity);
    this.#items = new Int32Array(capacity);
  }

  /** Only a key above this is worth offering. */
  get threshold(): number {
    return this.#keys[0];
  }

  offer(item: number, key: number): void {
    const keys = this.#keys;
    if (key <= keys[0]) return;
    let place = 0;
    for (let child = 1; child < keys.length; place = child, child = 2 * child + 1) {
      if (child + 1 < keys.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[place] = keys[child];
      this.#items[place] = this.#items[child];
    }
    keys[place] = key;
    this.#items[place] = item;
  }

  /** Best first. */
  items(): number[] {
    const keys = this.#keys;
    const places: number[] = [];
    for (let place = 0; place < keys.length; place++) if (keys[place] > -Infinity) places.push(place);
    return places.sort((a, b) => keys[b] - keys[a]).map((place) => this.#items[place]);
  }
}
