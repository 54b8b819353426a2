// A sketch is a vector in 8-bit integers after one float that holds their scale. At a quarter of the size, sketches
// stay in cache, or stream from memory, where vectors would not. `sketchSize` in matrix.ts follows from this.
import { read } from './lanes';

export function sketch(out: usize, vector: usize, length: usize): void {
  let most = f32x4.splat(1e-20);
  for (let i: usize = 0; i < length; i += 4) most = f32x4.pmax(most, f32x4.abs(read(vector + i)));
  most = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  const largest = max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1));
  store<f32>(out << 2, largest / 127);
  const factors = f32x4.splat(127 / largest);
  for (let i: usize = 0; i < length; i += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(read(vector + i), factors)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(read(vector + i + 4), factors)));
    const shorts = i16x8.narrow_i32x4_s(low, high);
    v128.store64_lane(((out + 1) << 2) + i, i8x16.narrow_i16x8_s(shorts, shorts), 0);
  }
}

/**
 * Of 32 sketches in a row, compares those whose bit is set in `wanted` with the sketch `query`. Returns the bits of
 * those whose dot product is at least `least`, and leaves each such product in out[bit]. `length` is a multiple of 16.
 */
export function sift(out: usize, query: usize, sketches: usize, wanted: u32, least: f32, length: usize): u32 {
  const size = length + 4;
  const queryScale = v128.load32_splat(query << 2);
  let passed: u32 = 0;
  // Four at a time, which share the loads of the query. The first stands in for any that are missing.
  while (wanted != 0) {
    const bit0 = ctz(wanted);
    wanted &= wanted - 1;
    const bit1 = select(ctz(wanted), bit0, wanted);
    wanted &= wanted - 1;
    const bit2 = select(ctz(wanted), bit0, wanted);
    wanted &= wanted - 1;
    const bit3 = select(ctz(wanted), bit0, wanted);
    wanted &= wanted - 1;
    const at0 = (sketches << 2) + size * bit0;
    const at1 = (sketches << 2) + size * bit1;
    const at2 = (sketches << 2) + size * bit2;
    const at3 = (sketches << 2) + size * bit3;

    let sum0 = i32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let byte: usize = 4; byte < size; byte += 16) {
      const low = v128.load8x8_s((query << 2) + byte);
      const high = v128.load8x8_s((query << 2) + byte, 8);
      sum0 = i32x4.add(sum0, productsWith(at0 + byte, low, high));
      sum1 = i32x4.add(sum1, productsWith(at1 + byte, low, high));
      sum2 = i32x4.add(sum2, productsWith(at2 + byte, low, high));
      sum3 = i32x4.add(sum3, productsWith(at3 + byte, low, high));
    }
    const sums = f32x4.convert_i32x4_s(addPairs(addPairs(sum0, sum1), addPairs(sum2, sum3)));
    const scales = f32x4(load<f32>(at0), load<f32>(at1), load<f32>(at2), load<f32>(at3));
    const products = f32x4.mul(f32x4.mul(sums, queryScale), scales);
    const lanes = i32x4.bitmask(f32x4.ge(products, f32x4.splat(least)));
    if (lanes == 0) continue;
    v128.store32_lane((out + bit0) << 2, products, 0);
    v128.store32_lane((out + bit1) << 2, products, 1);
    v128.store32_lane((out + bit2) << 2, products, 2);
    v128.store32_lane((out + bit3) << 2, products, 3);
    passed |= ((lanes & 1) << bit0) | (((lanes >> 1) & 1) << bit1);
    passed |= (((lanes >> 2) & 1) << bit2) | ((lanes >> 3) << bit3);
  }
  return passed;
}

/** Four partial sums of 16 bytes' products with as many 16-bit integers. */
function productsWith(byte: usize, low: v128, high: v128): v128 {
  return i32x4.add(
    i32x4.dot_i16x8_s(low, v128.load8x8_s(byte)),
    i32x4.dot_i16x8_s(high, v128.load8x8_s(byte, 8)),
  );
}

/** The sums of neighbouring lanes: `a`'s two, then `b`'s. */
function addPairs(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(a, b, 1, 3, 5, 7));
}
