import type { Encoding } from './encoding.js';
import { centre, featuriser, markQuiet } from './features.js';
import type { Head } from './head.js';
import type { History } from './history.js';
import type { LatentFactors } from './latent-factors.js';
import { designOf, linearPass, recurrentPass, type RecurrentWeights } from './networks.js';
import { evaluate, loadTensorFlow, type Table, tensorOf } from './tensorflow.js';

export type Method = 'linear' | 'recurrent';

/** All that is learned for a task. Each method has one member for each fold, which never saw that fold's cases. */
export interface TaskModel {
  encoding: Encoding;
  factors?: LatentFactors;
  /** [feature] */
  means: Float32Array;
  head: Head;
  linear: Table[];
  recurrent: RecurrentWeights[];
  /** The one that did better on held-out cases. */
  method: Method;
}

/** What a model makes of a history as of its last step. */
export interface Reading {
  outputs: Float32Array;
  /** The features of the last step, without the latent factors. */
  features: Float32Array;
}

/** Gives a function that averages the members, or asks only the one that never saw a fold. */
export async function openModel(model: TaskModel): Promise<(history: History, fold?: number) => Reading> {
  const tf = await loadTensorFlow();
  const { head, means, method } = model;
  const { rowsOf, width, plainWidth } = featuriser(model.encoding, model.factors);
  return (history, fold) => {
    const rows = centre(rowsOf(history), means);
    const last = history.steps.length - 1;
    const features = rows.slice(last * width, last * width + plainWidth);
    const now = markQuiet(rows.slice(last * width), history.quietDays);
    const members = fold === undefined ? [...model.linear.keys()] : [fold];
    const added = evaluate(tf, () => {
      const design = designOf(tf, head);
      const plain = tf.tensor2d(now.subarray(0, plainWidth), [1, plainWidth]);
      const passes = members.map((member) =>
        linearPass(tf, plain, tensorOf(tf, model.linear[member]), design),
      );
      if (method === 'linear') return passes;
      const sequences = {
        steps: tf.tensor2d(rows, [last + 1, width]),
        moments: tf.tensor2d(now, [1, width]),
        isFirst: new Uint8Array(last + 1).fill(1, 0, 1),
        momentSteps: Int32Array.of(last),
      };
      for (const member of members)
        passes.push(
          recurrentPass(
            tf,
            sequences,
            model.recurrent[member].map((table) => tensorOf(tf, table)),
            design,
          ),
        );
      return passes;
    });
    const outputs = head.base.map((base, at) =>
      added.reduce((sum, pass) => sum + pass[at] / members.length, base),
    );
    return { outputs, features };
  };
}
