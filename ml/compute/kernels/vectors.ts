import { addTimes, read, readAddress, readFloat, ROUNDER, sumLanes, write, writeFloat } from './lanes';

export function zero(out: usize, length: usize): void {
  const zeros = f32x4.splat(0);
  for (let i: usize = 0; i < length; i += 4) write(out + i, zeros);
}

// `memory.copy` leaves WebAssembly for a slow, atomic copy when the memory is shared.
export function copy(out: usize, from: usize, length: usize): void {
  for (let i: usize = 0; i < length; i += 4) write(out + i, read(from + i));
}

export function scale(out: usize, factor: f32, length: usize): void {
  const factors = f32x4.splat(factor);
  for (let i: usize = 0; i < length; i += 4) write(out + i, f32x4.mul(read(out + i), factors));
}

export function addScaled(out: usize, from: usize, factor: f32, length: usize): void {
  const factors = f32x4.splat(factor);
  for (let i: usize = 0; i < length; i += 8) {
    write(out + i, addTimes(read(out + i), read(from + i), factors));
    write(out + i + 4, addTimes(read(out + i + 4), read(from + i + 4), factors));
  }
}

export function addProduct(out: usize, a: usize, b: usize, length: usize): void {
  for (let i: usize = 0; i < length; i += 4)
    write(out + i, addTimes(read(out + i), read(a + i), read(b + i)));
}

export function dot(a: usize, b: usize, length: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let i: usize = 0; i < length; i += 8) {
    even = addTimes(even, read(a + i), read(b + i));
    odd = addTimes(odd, read(a + i + 4), read(b + i + 4));
  }
  return sumLanes(f32x4.add(even, odd));
}

/** Zeroes `out` wherever `by` is not positive: a rectifier, and also its derivative. */
export function gate(out: usize, by: usize, length: usize): void {
  const zeros = f32x4.splat(0);
  for (let i: usize = 0; i < length; i += 4) {
    write(out + i, v128.and(read(out + i), f32x4.gt(read(by + i), zeros)));
  }
}

/** One Adagrad step with a single accumulator for the whole row. */
export function adagrad(row: usize, gradient: usize, accumulator: usize, rate: f32, length: usize): void {
  const total = readFloat(accumulator) + dot(gradient, gradient, length) / <f32>length;
  writeFloat(accumulator, total);
  addScaled(row, gradient, -rate / sqrt<f32>(total + 1e-20), length);
}

/**
 * That step for one of `parts` shares of the `count` rows of a table that `rows` lists. No two shares' accumulators
 * lie in one cache line.
 */
export function adagradRows(
  table: usize,
  accumulators: usize,
  rows: usize,
  gradients: usize,
  count: usize,
  length: usize,
  rate: f32,
  part: usize,
  parts: usize,
): void {
  for (let i: usize = 0; i < count; i++) {
    const row = readAddress(rows + i);
    if ((row >> 4) % parts == part)
      adagrad(table + row * length, gradients + i * length, accumulators + row, rate, length);
  }
}

/**
 * Rounds a matrix to 16-bit integers, and returns the value of 1 among them. The longest row gets a length of 2¹⁵, so
 * no dot product of two such rows overflows 32 bits.
 */
export function roundToShorts(out: usize, matrix: usize, rows: usize, columns: usize): f32 {
  const size = rows * columns;
  let longest: f32 = 1e-20;
  for (let row = matrix; row < matrix + size; row += columns) longest = max(longest, dot(row, row, columns));
  const unit = sqrt<f32>(longest) / <f32>i16.MAX_VALUE;
  const factors = f32x4.splat(1 / unit);
  const rounder = f32x4.splat(ROUNDER);
  for (let i: usize = 0; i < size; i += 8) {
    const low = i32x4.sub(addTimes(rounder, read(matrix + i), factors), rounder);
    const high = i32x4.sub(addTimes(rounder, read(matrix + i + 4), factors), rounder);
    write(out + (i >> 1), i16x8.narrow_i32x4_s(low, high));
  }
  return unit;
}
