import { addTimes, write } from './lanes';

/**
 * out[i] = the dot product of `vector` with the one at addresses[i], rounded just as `dot` rounds it. It works on four
 * at a time, so it may write up to three more.
 */
export function dots(out: usize, vector: usize, addresses: usize, count: usize, length: usize): void {
  for (let i: usize = 0; i < count; i += 4) {
    const at0 = load<usize>((addresses + i) << 2) << 2;
    const at1 = load<usize>((addresses + min(i + 1, count - 1)) << 2) << 2;
    const at2 = load<usize>((addresses + min(i + 2, count - 1)) << 2) << 2;
    const at3 = load<usize>((addresses + min(i + 3, count - 1)) << 2) << 2;
    let even0 = f32x4.splat(0);
    let even1 = even0;
    let even2 = even0;
    let even3 = even0;
    let odd0 = even0;
    let odd1 = even0;
    let odd2 = even0;
    let odd3 = even0;
    for (let byte: usize = 0; byte < length << 2; byte += 32) {
      const even = v128.load((vector << 2) + byte);
      const odd = v128.load((vector << 2) + byte, 16);
      even0 = addTimes(even0, even, v128.load(at0 + byte));
      odd0 = addTimes(odd0, odd, v128.load(at0 + byte, 16));
      even1 = addTimes(even1, even, v128.load(at1 + byte));
      odd1 = addTimes(odd1, odd, v128.load(at1 + byte, 16));
      even2 = addTimes(even2, even, v128.load(at2 + byte));
      odd2 = addTimes(odd2, odd, v128.load(at2 + byte, 16));
      even3 = addTimes(even3, even, v128.load(at3 + byte));
      odd3 = addTimes(odd3, odd, v128.load(at3 + byte, 16));
    }
    const low = addHalves(f32x4.add(even0, odd0), f32x4.add(even1, odd1));
    const high = addHalves(f32x4.add(even2, odd2), f32x4.add(even3, odd3));
    write(out + i, f32x4.add(f32x4.shuffle(low, high, 0, 2, 4, 6), f32x4.shuffle(low, high, 1, 3, 5, 7)));
  }
}

/** The sum of `a`'s two halves, then that of `b`'s. */
function addHalves(a: v128, b: v128): v128 {
  return f32x4.add(f32x4.shuffle(a, b, 0, 1, 4, 5), f32x4.shuffle(a, b, 2, 3, 6, 7));
}
