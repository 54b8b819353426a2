import { FOLDS } from '../evaluate/folds.js';
import { mean } from '../evaluate/mean.js';
import { minimise } from '../fusion/minimise.js';
import { type Course, type Fit, lossesOf, momentTable } from './course.js';
import { CONSTANT_COLUMN } from './features.js';
import { takeLoss } from './head.js';
import { gradientsOf } from './layers.js';
import { designOf, linearPass } from './networks.js';
import { evaluate, type Table, tensorOf, type Tf, zeros } from './tensorflow.js';

/** Ridge penalties, tried in turn for as long as the held-out loss falls. */
const PENALTIES = [1000, 300, 100, 30, 10, 3, 1, 0.3];

export interface LinearFit extends Fit<Table> {
  /** [member] → [moment × output] */
  outputs: Float32Array[];
}

/** Logistic or hazard regression on the first `width` features. */
export function fitLinear(tf: Tf, course: Course, width: number): LinearFit {
  const { head, cases, folds, labels } = course;
  const size = head.base.length;
  const design = designOf(tf, head);
  const moments = tensorOf(tf, momentTable(course, [...cases.keys()], width));
  const addBase = (outputs: Float32Array) => {
    for (let first = 0; first < outputs.length; first += size)
      for (let output = 0; output < size; output++) outputs[first + output] += head.base[output];
    return outputs;
  };

  function refit(start: Table, fold: number, penalty: number): Table {
    const moved = (move: Float64Array) => ({
      ...start,
      values: start.values.map((value, at) => value + move[at]),
    });
    const best = minimise(start.values.length, (move, gradient) => {
      const weights = moved(move);
      let loss = 0;
      const [slopes] = gradientsOf(
        tf,
        [weights],
        ([tensor]) => linearPass(tf, moments, tensor, design),
        (outputs) => {
          addBase(outputs);
          folds.forEach((own, moment) => {
            if (own === fold) outputs.fill(0, moment * size, (moment + 1) * size);
            else loss += takeLoss(labels, outputs, moment, size);
          });
        },
      );
      weights.values.forEach((value, at) => {
        // A fold may lack an option altogether, so even the constant needs holding.
        const pull = Math.floor(at / head.unitCount) === CONSTANT_COLUMN ? PENALTIES.at(-1)! : penalty;
        loss += (pull * value * value) / 2;
        gradient[at] = (slopes[at] + pull * value) / folds.length;
      });
      return loss / folds.length;
    });
    return moved(best);
  }

  let best: (LinearFit & { loss: number }) | undefined;
  for (const penalty of PENALTIES) {
    const members = Array.from({ length: FOLDS }, (_, fold) =>
      refit(best?.members[fold] ?? zeros(width, head.unitCount), fold, penalty),
    );
    const outputs = evaluate(tf, () =>
      members.map((weights) => linearPass(tf, moments, tensorOf(tf, weights), design)),
    ).map(addBase);
    const heldOut = outputs[0].map((_, at) => outputs[folds[Math.floor(at / size)]][at]);
    const loss = mean(lossesOf(course, heldOut));
    if (best && !(loss < best.loss)) break;
    best = { members, outputs, heldOut, loss };
  }
  tf.dispose([design, moments]);
  return best!;
}
