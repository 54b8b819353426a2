import { addTimes, read, readAddress, readFloat, writeFloat } from './lanes';
import { exponentiate, maximum } from './softmax';
import { dot } from './vectors';

/**
 * Adds the gradient of one query's cross-entropy, and returns the product of its answers' probabilities.
 *
 * The candidates are the negatives, then `ownCount` more, the answers first. `vectors` and `gradients` list their
 * addresses. `logits` holds the negatives' logits, and very low ones up to the next multiple of 8 after the last
 * candidate. It is spent.
 *
 * Nearly all negatives have a tiny slope. One under `leastSlope` is rounded at random to that or to nothing, so that
 * its mean stays the same, and the few that are left take the place of two dense products. The sampling is systematic
 * (Madow, 1949): each lane adds up its chances from `start`, and picks a negative whenever the sum passes a whole number.
 */
export function addSoftmaxGradient(
  query: usize,
  queryGradient: usize,
  length: usize,
  logits: usize,
  vectors: usize,
  gradients: usize,
  negativeCount: usize,
  answerCount: usize,
  ownCount: usize,
  leastSlope: f32,
  start: i32,
): f64 {
  const count = negativeCount + ownCount;
  for (let own = negativeCount; own < count; own++)
    writeFloat(logits + own, dot(query, readAddress(vectors + own), length));
  const width = (count + 7) & ~7;
  const total = exponentiate(logits, maximum(logits, width), width);
  const share = <f32>answerCount / total;

  let likelihood: f64 = 1;
  for (let own = negativeCount; own < count; own++) {
    const weight = readFloat(logits + own);
    const isAnswer = own < negativeCount + answerCount;
    if (isAnswer) likelihood *= weight / total;
    addDotGradient(
      queryGradient,
      query,
      readAddress(gradients + own),
      readAddress(vectors + own),
      weight * share - <f32>isAnswer,
      length,
    );
  }

  const toChance = f32x4.splat(share / leastSlope);
  const ones = f32x4.splat(1);
  const twos = f32x4.splat(2);
  // The sums count in 2⁻³¹, so a pick flips the sign bit. The lanes start a quarter apart.
  let sums = i32x4.add(i32x4.splat(start), i32x4(0, 1 << 29, 2 << 29, 3 << 29));
  for (let first: usize = 0; first < negativeCount; first += 64) {
    let picked: u64 = 0;
    const end = min<usize>(64, negativeCount - first);
    for (let i: usize = 0; i < end; i += 4) {
      const chances = f32x4.pmin(f32x4.mul(read(logits + first + i), toChance), ones);
      // The low bits of 2 + x count x in 2⁻²².
      const next = i32x4.add(sums, i32x4.shl(f32x4.add(chances, twos), 9));
      picked |= (<u64>i32x4.bitmask(v128.xor(sums, next))) << (<u64>i);
      sums = next;
    }
    for (; picked; picked &= picked - 1) {
      const negative = first + <usize>ctz(picked);
      const slope = max(leastSlope, readFloat(logits + negative) * share);
      addDotGradient(
        queryGradient,
        query,
        readAddress(gradients + negative),
        readAddress(vectors + negative),
        slope,
        length,
      );
    }
  }
  return likelihood;
}

/** Adds the gradient of slope × (a · b) to those of both vectors. */
function addDotGradient(ofA: usize, a: usize, ofB: usize, b: usize, slope: f32, length: usize): void {
  const slopes = f32x4.splat(slope);
  for (let byte: usize = 0; byte < length << 2; byte += 32) {
    addEight((ofA << 2) + byte, (b << 2) + byte, slopes);
    addEight((ofB << 2) + byte, (a << 2) + byte, slopes);
  }
}

function addEight(outByte: usize, fromByte: usize, factors: v128): void {
  v128.store(outByte, addTimes(v128.load(outByte), v128.load(fromByte), factors));
  v128.store(outByte, addTimes(v128.load(outByte, 16), v128.load(fromByte, 16), factors), 16);
}
