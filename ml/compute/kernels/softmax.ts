import { addTimes, read, ROUNDER, sumLanes, write } from './lanes';

/** Smaller powers would turn into denormals further on, which some processors handle very slowly. */
const LEAST_POWER: f32 = -40;
const LOG2_E: f32 = 1.442695;
const MANTISSA_BITS = 23;

export function maximum(values: usize, length: usize): f32 {
  let best = read(values);
  for (let i: usize = 4; i < length; i += 4) best = f32x4.pmax(best, read(values + i));
  best = f32x4.pmax(best, f32x4.shuffle(best, best, 2, 3, 0, 1));
  return max(f32x4.extract_lane(best, 0), f32x4.extract_lane(best, 1));
}

/** Replaces each x by exp(x − shift) and returns their sum. No x may exceed `shift`. */
export function exponentiate(values: usize, shift: f32, length: usize): f32 {
  const shifts = f32x4.splat(shift);
  const least = f32x4.splat(LEAST_POWER);
  const toBase2 = f32x4.splat(LOG2_E);
  const rounder = f32x4.splat(ROUNDER);
  // The Taylor series of 2^x: (ln 2)ⁿ / n!
  const term0 = f32x4.splat(1);
  const term1 = f32x4.splat(0.6931472);
  const term2 = f32x4.splat(0.2402265);
  const term3 = f32x4.splat(0.05550411);
  const term4 = f32x4.splat(0.009618129);
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < length; i += 4) {
    const power = f32x4.pmax(f32x4.mul(f32x4.sub(read(values + i), shifts), toBase2), least);
    const whole = f32x4.add(power, rounder);
    const x = f32x4.sub(power, f32x4.sub(whole, rounder));
    // Estrin's scheme, whose steps wait less for one another than Horner's.
    const square = f32x4.mul(x, x);
    const series = addTimes(
      addTimes(term0, x, term1),
      square,
      addTimes(addTimes(term2, x, term3), square, term4),
    );
    const result = i32x4.add(series, i32x4.shl(whole, MANTISSA_BITS));
    write(values + i, result);
    sum = f32x4.add(sum, result);
  }
  return sumLanes(sum);
}
