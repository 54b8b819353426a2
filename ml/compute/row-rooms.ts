import { withRoom } from './growth.js';

/** Rows that lie in shared arrays: [row] → where it starts and ends. */
interface Rows {
  starts: Int32Array;
  ends: Int32Array;
}

/**
 * Lets packed rows grow in place. A row that outgrows its room moves to the end of the arrays and doubles, which keeps
 * the space left behind below the space in use.
 */
export class RowRooms {
  /** [row] → where its room ends. */
  #limits: Int32Array;

  constructor(
    private readonly rows: Rows,
    private used: number,
  ) {
    this.#limits = rows.ends.slice();
  }

  /** The new rows are empty. */
  growTo(count: number): void {
    this.rows.starts = withRoom(this.rows.starts, count);
    this.rows.ends = withRoom(this.rows.ends, count);
    this.#limits = withRoom(this.#limits, count);
  }

  /** Makes room for one more item. If the row moves, `move` lengthens the arrays to `length` and copies its items. */
  widen(row: number, move: (length: number, target: number, from: number, to: number) => void): void {
    const { starts, ends } = this.rows;
    if (ends[row] < this.#limits[row]) return;
    const [start, size] = [this.used, ends[row] - starts[row]];
    this.used = this.#limits[row] = start + 2 * size + 2;
    move(this.used, start, starts[row], ends[row]);
    [starts[row], ends[row]] = [start, start + size];
  }
}
