// A sketch is a vector in 8-bit integers after a header that holds their scale. At a quarter of the size, the
// sketches of a whole graph stay in cache where its vectors would not.
import { read, sumLanes } from './lanes';

/** In floats. `sketchSize` in matrix.ts follows from it. */
const HEADER: usize = 4;

export function sketch(out: usize, vector: usize, length: usize): void {
  let largest: f32 = 1e-20;
  for (let i: usize = 0; i < length; i++) largest = max(largest, abs(load<f32>((vector + i) << 2)));
  store<f32>(out << 2, largest / 127);
  const factors = f32x4.splat(127 / largest);
  for (let i: usize = 0; i < length; i += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(read(vector + i), factors)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(read(vector + i + 4), factors)));
    const shorts = i16x8.narrow_i32x4_s(low, high);
    v128.store64_lane(((out + HEADER) << 2) + i, i8x16.narrow_i16x8_s(shorts, shorts), 0);
  }
}

/** out[i] ≈ the dot product of one sketch with that at addresses[i]. `length` is a multiple of 16. */
export function dotSketches(out: usize, query: usize, addresses: usize, count: usize, length: usize): void {
  const a = (query + HEADER) << 2;
  for (let i: usize = 0; i < count; i++) {
    const other = <usize>load<u32>((addresses + i) << 2);
    const b = (other + HEADER) << 2;
    let sum = i32x4.splat(0);
    for (let byte: usize = 0; byte < length; byte += 16) {
      const low = i32x4.dot_i16x8_s(v128.load8x8_s(a + byte), v128.load8x8_s(b + byte));
      const high = i32x4.dot_i16x8_s(v128.load8x8_s(a + byte, 8), v128.load8x8_s(b + byte, 8));
      sum = i32x4.add(sum, i32x4.add(low, high));
    }
    const total = sumLanes(f32x4.convert_i32x4_s(sum));
    store<f32>((out + i) << 2, total * load<f32>(query << 2) * load<f32>(other << 2));
  }
}
