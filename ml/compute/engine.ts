import { createRequire } from 'node:module';
import type { Arena } from './arena.js';
import type { Matrix } from './matrix.js';

export type EngineName = 'wasm' | 'tfjs-node';

/** What training asks of an engine: out = a × bᵀ, its one large dense product. */
export type Multiply = (out: Matrix, a: Matrix, b: Matrix) => void;

/** The part of `@tensorflow/tfjs-node` in use. It is an optional peer, so its own types may be absent. */
interface TensorFlow {
  getBackend(): string;
  setBackend(name: string): Promise<boolean>;
  tidy(work: () => void): void;
  tensor2d(values: Float32Array, shape: [number, number]): Tensor;
  matMul(a: Tensor, b: Tensor, transposeA: boolean, transposeB: boolean): Tensor;
}
interface Tensor {
  dataSync(): Float32Array;
}

const NATIVE_BACKEND = 'tensorflow';

/** For operands of up to `capacity` floats together. */
export function openEngine(name: EngineName, arena: Arena, capacity: number): Multiply {
  if (name === 'wasm') {
    const shorts = arena.allocate(1, capacity / 2);
    return (out, a, b) => {
      arena.clear(out);
      arena.addRoundedProduct(out, a, b, shorts.at);
    };
  }
  // Each of our threads has its own product to do, and TensorFlow's greetings are not for our users.
  process.env.TF_NUM_INTRAOP_THREADS ??= '1';
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  const tf = createRequire(import.meta.url)('@tensorflow/tfjs-node') as TensorFlow;
  const tensorOf = (matrix: Matrix) => tf.tensor2d(arena.floats(matrix), [matrix.rows, matrix.columns]);
  return (out, a, b) => {
    // A thread has one current backend, and tasks choose WebAssembly. Switching to one that is ready takes effect at once.
    const current = tf.getBackend();
    if (current !== NATIVE_BACKEND) void tf.setBackend(NATIVE_BACKEND);
    try {
      tf.tidy(() => {
        arena.floats(out).set(tf.matMul(tensorOf(a), tensorOf(b), false, true).dataSync());
      });
    } finally {
      if (current !== NATIVE_BACKEND) void tf.setBackend(current);
    }
  };
}

/**
 * The engine that was asked for, or else tfjs-node if it is installed and works: on newer Node versions it loads,
 * but its operations throw. Call it on the main thread, whose environment is the one that TensorFlow reads.
 */
export function chooseEngine(arena: Arena, wanted?: EngineName): EngineName {
  if (wanted === 'wasm') return wanted;
  using _ = arena.scope();
  const square = arena.allocate(1, 1);
  arena.floats(square).fill(3);
  try {
    openEngine('tfjs-node', arena, 2)(square, square, square);
    if (arena.floats(square)[0] !== 9) throw new Error('It multiplies wrongly');
    return 'tfjs-node';
  } catch (cause) {
    if (wanted)
      throw new Error('@tensorflow/tfjs-node is not installed, or does not work here. Unset SURMISE_ENGINE', {
        cause,
      });
    return 'wasm';
  }
}
