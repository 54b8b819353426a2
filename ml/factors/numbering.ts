/** Numbers the few ids that one batch meets. A table with a cell for every id would not stay in cache. */
export class Numbering {
  count = 0;
  /** [hash] → an id's number plus 1, with linear probing. */
  readonly #cells: Int32Array;
  readonly #shift: number;

  /** `ids` is filled in the order of their numbers, and must have room for all. */
  constructor(readonly ids: Int32Array) {
    this.#shift = Math.clz32(4 * ids.length);
    this.#cells = new Int32Array(2 ** (32 - this.#shift));
  }

  /** −1 if it has none. */
  numberOf(id: number): number {
    return this.#cells[this.#cellOf(id)] - 1;
  }

  /** The id's number, which is the next one if it is new. */
  add(id: number): number {
    const cell = this.#cellOf(id);
    if (this.#cells[cell] === 0) {
      this.ids[this.count] = id;
      this.#cells[cell] = ++this.count;
    }
    return this.#cells[cell] - 1;
  }

  clear(): void {
    this.#cells.fill(0);
    this.count = 0;
  }

  #cellOf(id: number): number {
    const cells = this.#cells;
    let cell = Math.imul(id, 0x9e3779b9) >>> this.#shift;
    while (cells[cell] !== 0 && this.ids[cells[cell] - 1] !== id) cell = (cell + 1) & (cells.length - 1);
    return cell;
  }
}
