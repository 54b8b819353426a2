import { addTimes, read, sumLanes, write } from './lanes';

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
  const total = load<f32>(accumulator << 2) + dot(gradient, gradient, length) / <f32>length;
  store<f32>(accumulator << 2, total);
  addScaled(row, gradient, -rate / sqrt<f32>(total + 1e-20), length);
}
