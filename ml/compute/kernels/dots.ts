import { addTimes, write } from './lanes';

/**
 * out[i] = the dot product of `vector` with the one at addresses[i], rounded the same at any i. It works on four
 * at a time, so it may write up to three more.
 */
export function dots(out: usize, vector: usize, addresses: usize, count: usize, length: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    const at0 = load<usize>((addresses + i) << 2) << 2;
    const at1 = load<usize>((addresses + min(i + 1, count - 1)) << 2) << 2;
    const at2 = load<usize>((addresses + min(i + 2, count - 1)) << 2) << 2;
    const at3 = load<usize>((addresses + min(i + 3, count - 1)) << 2) << 2;
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let byte: usize = 0; byte < length << 2; byte += 32) {
      const first = v128.load((vector << 2) + byte);
      const second = v128.load((vector << 2) + byte, 16);
      sum0 = f32x4.add(sum0, eightProducts(at0 + byte, first, second));
      sum1 = f32x4.add(sum1, eightProducts(at1 + byte, first, second));
      sum2 = f32x4.add(sum2, eightProducts(at2 + byte, first, second));
      sum3 = f32x4.add(sum3, eightProducts(at3 + byte, first, second));
    }
    const low = addHalves(sum0, sum1);
    const high = addHalves(sum2, sum3);
    write(out + i, f32x4.add(f32x4.shuffle(low, high, 0, 2, 4, 6), f32x4.shuffle(low, high, 1, 3, 5, 7)));
  }
}

function eightProducts(byte: usize, first: v128, second: v128): v128 {
  return addTimes(f32x4.mul(first, v128.load(byte)), second, v128.load(byte, 16));
}

/** The sum of `a`'s two halves, then that of `b`'s. */
function addHalves(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 1, 4, 5), f32x4.shuffle(a, b, 2, 3, 6, 7));
}
