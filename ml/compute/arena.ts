import { type Address, type Kernels, kernelsOver } from './kernels.js';
import { type Matrix, sizeOf, type Transposed } from './matrix.js';

const PAGE_FLOATS = 16_384;
const MAX_PAGES = 65_536;
/** One cache line, so that two threads never write to the same one. */
const ALIGNMENT = 16;
/** The packed panels of `kernels/multiply.ts`. */
const MULTIPLY_SCRATCH = 256 * (4 + 256);

const aligned = (size: number) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** A stack of matrices in memory that threads share, with the kernels that work on it. One per thread. */
export class Arena {
  readonly kernels: Kernels;
  /** The first free address. It lives in the memory itself, so that any thread can allocate. */
  readonly #top: Int32Array;
  readonly #scratch: Address;

  constructor(readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true })) {
    this.kernels = kernelsOver(memory);
    this.#top = new Int32Array(memory.buffer, 0, 2);
    Atomics.compareExchange(this.#top, 0, 0, ALIGNMENT);
    this.#scratch = this.allocate(1, MULTIPLY_SCRATCH).at;
  }

  /** A matrix of zeros. */
  allocate(rows: number, columns: number): Matrix {
    const matrix = this.reserve(rows, columns);
    this.kernels.zero(matrix.at, aligned(rows * columns));
    return matrix;
  }

  /** A matrix that holds whatever was there. It takes no time, however large it is. */
  reserve(rows: number, columns: number): Matrix {
    const size = aligned(rows * columns);
    if (Atomics.load(this.#top, 0) + size > MAX_PAGES * PAGE_FLOATS) {
      throw new RangeError(`A ${rows} × ${columns} matrix does not fit in the model's 4 GiB`);
    }
    const at = Atomics.add(this.#top, 0, size);
    const pages = Math.ceil((at + size) / PAGE_FLOATS);
    this.memory.grow(Math.max(0, pages - this.memory.grow(0)));
    return { at, rows, columns };
  }

  /** Frees everything that any thread allocates between this call and the end of the `using` block. */
  scope(): Disposable {
    const top = Atomics.load(this.#top, 0);
    return { [Symbol.dispose]: () => Atomics.store(this.#top, 0, top) };
  }

  floats(matrix: Matrix): Float32Array {
    return new Float32Array(this.#bufferHolding(matrix), matrix.at * 4, sizeOf(matrix));
  }

  integers(matrix: Matrix): Int32Array {
    return new Int32Array(this.#bufferHolding(matrix), matrix.at * 4, sizeOf(matrix));
  }

  clear(matrix: Matrix): void {
    this.kernels.zero(matrix.at, sizeOf(matrix));
  }

  /** Brings rows into the cache. A loop that does nothing else waits for many misses at once. */
  prefetch(matrix: Matrix, rows: Int32Array): void {
    const values = this.integers(matrix);
    const { columns } = matrix;
    let bits = 0;
    for (let i = 0; i < rows.length; i++)
      for (let column = 0; column < columns; column += ALIGNMENT) bits |= values[rows[i] * columns + column];
    // Left where nothing reads it, so that the compiler keeps the loop.
    this.#top[1] = bits;
  }

  /** out += a × b. A row of the result does not depend on the other rows, not even in its rounding. */
  addProduct(out: Matrix, a: Matrix, b: Matrix, transposed?: Transposed): void {
    const flipA = transposed === 'a';
    const flipB = transposed === 'b';
    this.kernels.multiply(
      out.at,
      a.at,
      flipA ? 1 : a.columns,
      flipA ? a.columns : 1,
      b.at,
      flipB ? 1 : b.columns,
      flipB ? b.columns : 1,
      out.rows,
      out.columns,
      flipA ? a.rows : a.columns,
      this.#scratch,
    );
  }

  /**
   * out += a × bᵀ at twice the speed, with the operands rounded to 16 bits: each result is within about 10⁻⁴ of the
   * product of their longest rows' lengths. `shorts` has room for half the floats of both.
   */
  addRoundedProduct(out: Matrix, a: Matrix, b: Matrix, shorts: Address): void {
    const { kernels } = this;
    const shortsOfB = shorts + sizeOf(a) / 2;
    const unit =
      kernels.roundToShorts(shorts, a.at, a.rows, a.columns) *
      kernels.roundToShorts(shortsOfB, b.at, b.rows, b.columns);
    kernels.multiplyShorts(out.at, shorts, shortsOfB, a.rows, b.rows, a.columns, this.#scratch, unit);
  }

  #bufferHolding(matrix: Matrix): ArrayBufferLike {
    // A thread learns of another's growth only when it asks.
    if ((matrix.at + sizeOf(matrix)) * 4 > this.memory.buffer.byteLength) this.memory.grow(0);
    return this.memory.buffer;
  }
}
