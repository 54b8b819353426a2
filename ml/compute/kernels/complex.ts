// A complex vector holds its real parts, then its imaginary parts.
import { addTimes, read, sumLanes, write } from './lanes';

/** out += a × b, or a × conj(b) when `sign` is −1. */
export function addComplexProduct(out: usize, a: usize, b: usize, sign: f32, length: usize): void {
  const half = length >> 1;
  const signs = f32x4.splat(sign);
  for (let i: usize = 0; i < half; i += 4) {
    const aReal = read(a + i);
    const aImaginary = read(a + half + i);
    const bReal = read(b + i);
    const bImaginary = f32x4.mul(read(b + half + i), signs);
    write(out + i, f32x4.sub(addTimes(read(out + i), aReal, bReal), f32x4.mul(aImaginary, bImaginary)));
    write(out + half + i, addTimes(addTimes(read(out + half + i), aReal, bImaginary), aImaginary, bReal));
  }
}

/** Adds the gradient of weight × Σ|z|³ to `out`, and returns that sum. */
export function addCubedModulusGradient(out: usize, vector: usize, weight: f32, length: usize): f32 {
  const half = length >> 1;
  const slopes = f32x4.splat(3 * weight);
  let cubes = f32x4.splat(0);
  for (let i: usize = 0; i < half; i += 4) {
    const real = read(vector + i);
    const imaginary = read(vector + half + i);
    const square = addTimes(f32x4.mul(real, real), imaginary, imaginary);
    const modulus = f32x4.sqrt(square);
    const factor = f32x4.mul(modulus, slopes);
    cubes = addTimes(cubes, square, modulus);
    write(out + i, addTimes(read(out + i), real, factor));
    write(out + half + i, addTimes(read(out + half + i), imaginary, factor));
  }
  return weight * sumLanes(cubes);
}
