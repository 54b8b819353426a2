// The operations of a task's networks, each with its gradient: the core of TensorFlow.js brings none under Node.
// They also keep clear of products with a transposed operand, which its WebAssembly backend does ten times slower.
import { evaluate, type Table, type Tensor, tensorOf, type Tf, valuesOf } from './tensorflow.js';

type Forward = (...inputs: Tensor[]) => { value: Tensor; keep?: Tensor[]; backward: Backward };
type Backward = (gradient: Tensor, kept: Tensor[]) => Tensor[];

function differentiable(tf: Tf, inputs: Tensor[], forward: Forward): Tensor {
  return tf.customGrad((...args) => {
    const save = args.pop() as (tensors: Tensor[]) => void;
    const { value, keep = [], backward } = forward(...(args as Tensor[]));
    save(keep);
    return { value, gradFunc: (gradient: Tensor, kept) => backward(gradient, kept as Tensor[]) };
  })(...inputs);
}

/** aᵀ × b, transposing only what is narrow. */
const innerProduct = (tf: Tf, a: Tensor, b: Tensor) => tf.transpose(tf.matMul<Tensor>(tf.transpose(b), a));

/** data × weights, where nothing is learned about the data. */
export function project(tf: Tf, data: Tensor, weights: Tensor): Tensor {
  return differentiable(tf, [weights], (weights) => ({
    value: tf.matMul(data, weights),
    backward: (gradient) => [innerProduct(tf, data, gradient)],
  }));
}

export function product(tf: Tf, a: Tensor, b: Tensor): Tensor {
  return differentiable(tf, [a, b], (a, b) => ({
    value: tf.matMul(a, b),
    keep: [a, b],
    backward: (gradient, [a, b]) => [tf.matMul(gradient, tf.transpose(b)), innerProduct(tf, a, gradient)],
  }));
}

/** max(0, a + b), times a dropout mask if there is one. */
export function rectifySum(tf: Tf, a: Tensor, b: Tensor, mask?: Tensor): Tensor {
  return differentiable(tf, [a, b], (a, b) => {
    const sum = tf.add<Tensor>(a, b);
    const slopes = mask ? tf.mul<Tensor>(tf.step(sum), mask) : tf.step(sum);
    return {
      value: tf.mul(sum, slopes),
      keep: [slopes],
      backward(gradient, [slopes]) {
        const passed = tf.mul<Tensor>(gradient, slopes);
        return [passed, passed.clone()];
      },
    };
  });
}

/** Histories laid end to end, with no padding. */
export interface Packing {
  /** [step] → 1 where a history begins. */
  isFirst: Uint8Array;
  /** [moment] → its step. */
  momentSteps: Int32Array;
}

/**
 * The minimal GRU (Feng et al., 2024): state = (1 − gate) × state before + gate × candidate. Gates and candidates
 * depend on the step alone, so one product makes them all and only this loop runs step by step.
 * `drives` is [step × gates' logits, then candidates]. It gives the states at the moments.
 */
export function recur(tf: Tf, drives: Tensor, { isFirst, momentSteps }: Packing): Tensor {
  return differentiable(tf, [drives], (drives) => {
    const [stepCount, width] = drives.shape;
    const size = width / 2;
    const [raw, squashed] = [valuesOf(drives), valuesOf(tf.sigmoid(drives))];
    const states = new Float32Array(stepCount * size);
    for (let step = 0; step < stepCount; step++)
      for (let i = 0, at = step * size, gate = step * width; i < size; i++, at++, gate++) {
        const before = isFirst[step] ? 0 : states[at - size];
        states[at] = before + squashed[gate] * (raw[gate + size] - before);
      }
    const picked = new Float32Array(momentSteps.length * size);
    momentSteps.forEach((step, moment) =>
      picked.set(states.subarray(step * size, (step + 1) * size), moment * size),
    );

    function backward(gradient: Tensor): Tensor[] {
      const given = valuesOf(gradient);
      const ofStates = new Float32Array(states.length);
      momentSteps.forEach((step, moment) => {
        for (let i = 0; i < size; i++) ofStates[step * size + i] += given[moment * size + i];
      });
      const ofDrives = new Float32Array(raw.length);
      for (let step = stepCount - 1; step >= 0; step--)
        for (let i = 0, at = step * size, gate = step * width; i < size; i++, at++, gate++) {
          const before = isFirst[step] ? 0 : states[at - size];
          const open = squashed[gate];
          ofDrives[gate] = ofStates[at] * (raw[gate + size] - before) * open * (1 - open);
          ofDrives[gate + size] = ofStates[at] * open;
          if (!isFirst[step]) ofStates[at - size] += ofStates[at] * (1 - open);
        }
      return [tf.tensor2d(ofDrives, drives.shape)];
    }
    return { value: tf.tensor2d(picked, [momentSteps.length, size]), backward };
  });
}

/** The gradient of each table of weights. `judge` turns the values that `forward` gives into their gradient, in place. */
export function gradientsOf(
  tf: Tf,
  weights: Table[],
  forward: (weights: Tensor[]) => Tensor,
  judge: (outputs: Float32Array) => void,
): Float32Array[] {
  const judged = (...tensors: unknown[]) =>
    differentiable(tf, [forward(tensors as Tensor[])], (outputs) => {
      const { shape } = outputs;
      const values = valuesOf(outputs);
      judge(values);
      return { value: tf.zeros([1, 1]), backward: () => [tf.tensor2d(values, shape)] };
    });
  return evaluate(tf, () => tf.grads(judged)(weights.map((table) => tensorOf(tf, table))) as Tensor[]);
}
