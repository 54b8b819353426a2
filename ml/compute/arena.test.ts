import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeEachEngine } from '../testing/each-engine.js';
import { Arena } from './arena.js';
import { openEngine } from './engine.js';
import { sketchSize, type Transposed } from './matrix.js';
import { randomize, seededRandom } from './random.js';

const arena = new Arena();
const random = seededRandom(1);

function noise(rows: number, columns: number, deviation = 1) {
  const matrix = arena.allocate(rows, columns);
  randomize(arena.floats(matrix), deviation, random);
  return matrix;
}

describe('The matrix product', () => {
  test('equals the plain triple loop, for any shape and with either operand transposed', () => {
    const sizes = fc.record({
      rows: fc.integer({ min: 1, max: 11 }),
      columns: fc.constantFrom(8, 24, 264),
      depth: fc.constantFrom(1, 7, 256, 300),
      transposed: fc.constantFrom<Transposed>('a', 'b', undefined),
    });
    const property = fc.property(sizes, ({ rows, columns, depth, transposed }) => {
      using _ = arena.scope();
      const a = transposed === 'a' ? noise(depth, rows) : noise(rows, depth);
      const b = transposed === 'b' ? noise(columns, depth) : noise(depth, columns);
      const out = arena.allocate(rows, columns);
      arena.addProduct(out, a, b, transposed);
      const [left, right] = [arena.floats(a), arena.floats(b)];
      const errors = arena.floats(out).map((value, place) => {
        const [row, column] = [Math.floor(place / columns), place % columns];
        for (let i = 0; i < depth; i++) {
          value -=
            left[transposed === 'a' ? i * rows + row : row * depth + i] *
            right[transposed === 'b' ? column * depth + i : i * columns + column];
        }
        return Math.abs(value);
      });
      expect(Math.max(...errors)).toBeLessThan(1e-3);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describeEachEngine("Training's product", (engine) => {
  test('is within a ten-thousandth of the lengths, at any scale and even for equal rows', () => {
    const sizes = fc.record({
      rows: fc.integer({ min: 1, max: 11 }),
      columns: fc.constantFrom(8, 24, 264),
      depth: fc.constantFrom(8, 64, 520),
      deviation: fc.constantFrom(1e-6, 1, 1e3),
    });
    const property = fc.property(sizes, ({ rows, columns, depth, deviation }) => {
      using _ = arena.scope();
      const [a, b] = [noise(rows, depth, deviation), noise(columns, depth, deviation)];
      arena.kernels.copy(a.at, b.at, depth);
      const [out, exact] = [noise(rows, columns), arena.allocate(rows, columns)];
      openEngine(engine, arena, (rows + columns) * depth)(out, a, b);
      arena.addProduct(exact, a, b, 'b');
      const errors = arena.floats(out).map((value, i) => Math.abs(value - arena.floats(exact)[i]));
      expect(Math.max(...errors) / (depth * deviation ** 2)).toBeLessThan(1e-4);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('The kernels', () => {
  test('exponentiate to within a ten-thousandth, and never to a denormal', () => {
    const values = noise(1, 64, 4);
    arena.floats(values)[0] = -1e4;
    const inputs = [...arena.floats(values)];
    const highest = arena.kernels.maximum(values.at, 64);
    const sum = arena.kernels.exponentiate(values.at, highest, 64);
    const [least, ...outputs] = arena.floats(values);
    expect(highest).toBe(Math.max(...inputs));
    outputs.forEach((output, i) => expect(output / Math.exp(inputs[i + 1] - highest)).toBeCloseTo(1, 3.7));
    expect(least).toBeGreaterThan(1e-20);
    expect(least).toBeLessThan(1e-10);
    expect(sum).toBeCloseTo(
      outputs.reduce((a, b) => a + b),
      4,
    );
  });

  test.each([1, 4, 7])('take %i dot products at once', (count) => {
    const [vector, others, addresses, out] = [noise(1, 24), noise(count, 24), noise(1, 8), noise(1, 8)];
    const places = Array.from({ length: count }, (_, i) => others.at + 24 * (count - 1 - i));
    arena.integers(addresses).set(places);
    arena.kernels.dots(out.at, vector.at, addresses.at, count, 24);
    expect([...arena.floats(out).subarray(0, count)]).toEqual(
      places.map((at) => expect.closeTo(arena.kernels.dot(vector.at, at, 24), 4)),
    );
  });

  test('take logarithms in the columns that have a scale', () => {
    const [matrix, scales] = [arena.allocate(2, 8), arena.allocate(1, 8)];
    const inputs = [0, -5, 1e-4, 0.41, 1, 7, 1e9, 3, 0.42, 2, 0, 2e5, 0.001, 0.5, 12, -1];
    const factors = [1, 0, 300, 1, 300, 1, 1, 0];
    arena.floats(matrix).set(inputs);
    arena.floats(scales).set(factors);
    arena.kernels.logarithms(matrix.at, 2, 8, scales.at);
    expect([...arena.floats(matrix)]).toEqual(
      inputs.map((x, i) => (x && factors[i % 8] ? expect.closeTo(Math.log1p(x * factors[i % 8]), 5) : x)),
    );
  });

  test('apply a rectified layer as a product and a gate do, whatever inputs are 0', () => {
    const [input, weights, bias] = [noise(3, 88), noise(88, 64), noise(1, 64)];
    const [out, expected] = [noise(3, 64), arena.allocate(3, 64)];
    arena.kernels.gate(input.at, noise(3, 88).at, 2 * 88);
    arena.kernels.rectifiedLayer(out.at, input.at, weights.at, bias.at, 3, 88, 64);
    arena.addProduct(expected, input, weights);
    const sums = Array.from(arena.floats(expected), (sum, i) => sum + arena.floats(bias)[i % 64]);
    expect([...arena.floats(out)]).toEqual(sums.map((sum) => expect.closeTo(Math.max(0, sum), 4)));
  });

  test('keep a dot product through sketches to within a hundredth of the lengths', () => {
    const [a, b] = [noise(1, 64, 0.01), noise(1, 64, 30)];
    const [sketchOfA, sketchOfB, out] = [0, 0, 0].map(() => arena.allocate(1, sketchSize(64)));
    const { kernels } = arena;
    kernels.sketch(sketchOfA.at, a.at, 64);
    kernels.sketch(sketchOfB.at, b.at, 64);
    kernels.sift(out.at, sketchOfA.at, sketchOfB.at, 1, -Infinity, 64);
    const lengths = Math.sqrt(kernels.dot(a.at, a.at, 64) * kernels.dot(b.at, b.at, 64));
    expect(Math.abs(arena.floats(out)[0] - kernels.dot(a.at, b.at, 64)) / lengths).toBeLessThan(0.01);
  });
});

describe('An arena', () => {
  test('hands out the memory of a closed scope again, as zeros', () => {
    const scope = arena.scope();
    const first = noise(3, 8);
    scope[Symbol.dispose]();
    const second = arena.allocate(3, 8);
    expect(second.at).toBe(first.at);
    expect([...arena.floats(second)]).toEqual(Array(24).fill(0));
  });

  test('refuses a matrix that does not fit, and stays usable', () => {
    expect(() => arena.allocate(2 ** 24, 256)).toThrow('does not fit');
    expect(arena.floats(arena.allocate(1, 8))).toHaveLength(8);
  });
});
