// Addresses and lengths count floats, not bytes. Every length is a multiple of 8.

/** 1.5 × 2²³. Adding it rounds a float and leaves the integer in its low bits. */
export const ROUNDER: f32 = 12582912;

export function read(at: usize): v128 {
  return v128.load(at << 2);
}

export function write(at: usize, lanes: v128): void {
  v128.store(at << 2, lanes);
}

export function readFloat(at: usize): f32 {
  return load<f32>(at << 2);
}

export function writeFloat(at: usize, value: f32): void {
  store<f32>(at << 2, value);
}

export function readAddress(at: usize): usize {
  return load<u32>(at << 2);
}

/** a + b × c */
export function addTimes(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(a, f32x4.mul(b, c));
}

export function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
