import { addTimes, read, write } from './lanes';

/** The outputs that are summed at once: 8 of the 16 vector registers. */
const STRIP: usize = 32;
/** The inputs that one mask covers. */
const SPAN: usize = 64;

/**
 * out[rows × width] = max(0, input[rows × depth] × weights[depth × width] + bias), with `width` a multiple of 32. It
 * skips the inputs that are 0, which are about half of a triple's features and most of a rectified layer.
 */
export function rectifiedLayer(
  out: usize,
  input: usize,
  weights: usize,
  bias: usize,
  rows: usize,
  depth: usize,
  width: usize,
): void {
  const zeros = f32x4.splat(0);
  for (let row: usize = 0; row < rows; row++, input += depth) {
    for (let left: usize = 0; left < width; left += STRIP, out += STRIP) {
      let sum0 = read(bias + left);
      let sum1 = read(bias + left + 4);
      let sum2 = read(bias + left + 8);
      let sum3 = read(bias + left + 12);
      let sum4 = read(bias + left + 16);
      let sum5 = read(bias + left + 20);
      let sum6 = read(bias + left + 24);
      let sum7 = read(bias + left + 28);
      for (let first: usize = 0; first < depth; first += SPAN) {
        for (let mask = nonzero(input + first, min(SPAN, depth - first)); mask != 0; mask &= mask - 1) {
          const i = first + <usize>ctz(mask);
          const value = v128.load32_splat((input + i) << 2);
          const byte = (weights + i * width + left) << 2;
          sum0 = addTimes(sum0, value, v128.load(byte));
          sum1 = addTimes(sum1, value, v128.load(byte, 16));
          sum2 = addTimes(sum2, value, v128.load(byte, 32));
          sum3 = addTimes(sum3, value, v128.load(byte, 48));
          sum4 = addTimes(sum4, value, v128.load(byte, 64));
          sum5 = addTimes(sum5, value, v128.load(byte, 80));
          sum6 = addTimes(sum6, value, v128.load(byte, 96));
          sum7 = addTimes(sum7, value, v128.load(byte, 112));
        }
      }
      write(out, f32x4.pmax(sum0, zeros));
      write(out + 4, f32x4.pmax(sum1, zeros));
      write(out + 8, f32x4.pmax(sum2, zeros));
      write(out + 12, f32x4.pmax(sum3, zeros));
      write(out + 16, f32x4.pmax(sum4, zeros));
      write(out + 20, f32x4.pmax(sum5, zeros));
      write(out + 24, f32x4.pmax(sum6, zeros));
      write(out + 28, f32x4.pmax(sum7, zeros));
    }
  }
}

/** A bit for each value that is not 0. */
function nonzero(values: usize, length: usize): u64 {
  const zeros = f32x4.splat(0);
  let mask: u64 = 0;
  for (let i: usize = 0; i < length; i += 8) {
    const flags = i16x8.narrow_i32x4_s(
      f32x4.ne(read(values + i), zeros),
      f32x4.ne(read(values + i + 4), zeros),
    );
    mask |= (<u64>i16x8.bitmask(flags)) << (<u64>i);
  }
  return mask;
}
