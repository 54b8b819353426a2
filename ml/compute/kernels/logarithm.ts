import { addTimes, read, write } from './lanes';

const LN_2: f32 = 0.6931472;
const MANTISSA_BITS = 23;
const ROOT_OF_HALF: f32 = 0.70710677;

/** Replaces each x by log(1 + x × scales[its column]), except in the columns whose scale is 0. */
export function logarithms(matrix: usize, rows: usize, columns: usize, scales: usize): void {
  const ones = f32x4.splat(1);
  const lowest = f32x4.splat(ROOT_OF_HALF);
  const ln2 = f32x4.splat(LN_2);
  // log m = 2 (t + t³/3 + t⁵/5 + …), where t = (m − 1) / (m + 1).
  const term1 = f32x4.splat(2);
  const term3 = f32x4.splat(2.0 / 3);
  const term5 = f32x4.splat(2.0 / 5);
  const term7 = f32x4.splat(2.0 / 7);
  for (let column: usize = 0; column < columns; column += 4) {
    const scale = read(scales + column);
    const isKept = f32x4.eq(scale, f32x4.splat(0));
    if (i32x4.all_true(isKept)) continue;
    for (let at = matrix + column; at < matrix + rows * columns; at += columns) {
      const x = read(at);
      const whole = addTimes(ones, x, scale);
      // whole = m × 2^power, with m between √½ and √2.
      const power = i32x4.shr_s(i32x4.sub(whole, lowest), MANTISSA_BITS);
      const m = i32x4.sub(whole, i32x4.shl(power, MANTISSA_BITS));
      const t = f32x4.div(f32x4.sub(m, ones), f32x4.add(m, ones));
      const square = f32x4.mul(t, t);
      const series = addTimes(term1, square, addTimes(term3, square, addTimes(term5, square, term7)));
      write(at, v128.bitselect(x, addTimes(f32x4.mul(t, series), f32x4.convert_i32x4_s(power), ln2), isKept));
    }
  }
}
