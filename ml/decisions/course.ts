import { foldOf } from '../evaluate/folds.js';
import { markQuiet } from './features.js';
import { type Head, type Labels, labelsOf, takeLoss } from './head.js';
import type { Case } from './history.js';
import type { Table } from './tensorflow.js';

/** The cases in numbers, ready to learn from. Moments are numbered through all the cases, in order. */
export interface Course {
  head: Head;
  cases: Case[];
  /** [case] → [step × feature] */
  features: Float32Array[];
  width: number;
  /** [case] → its first moment; and then the number of moments. */
  firstMoments: number[];
  /** [moment] */
  folds: Uint8Array;
  labels: Labels;
}

/** One model for each fold, trained on the other folds. */
export interface Fit<Weights> {
  members: Weights[];
  /** [moment × output], each from the member that never saw its case. */
  heldOut: Float32Array;
}

export function courseOf(head: Head, cases: Case[], features: Float32Array[], width: number): Course {
  const firstMoments = [0];
  for (const { moments } of cases) firstMoments.push(firstMoments.at(-1)! + moments.length);
  const folds = Uint8Array.from(cases.flatMap(({ hash, moments }) => moments.map(() => foldOf(hash))));
  const labels = labelsOf(
    head,
    cases.flatMap(({ moments }) => moments.map(({ outcome }) => outcome)),
  );
  return { head, cases, features, width, firstMoments, folds, labels };
}

/** [moment × feature], for the first `columns` features of some cases. */
export function momentTable({ cases, features, width }: Course, chosen: number[], columns: number): Table {
  const rows = chosen.flatMap((at) =>
    cases[at].moments.map(({ step, quietDays }) =>
      markQuiet(features[at].slice(step * width, step * width + columns), quietDays),
    ),
  );
  return stack(rows, columns);
}

export function stack(parts: Float32Array[], columns: number): Table {
  const values = new Float32Array(parts.reduce((total, { length }) => total + length, 0));
  parts.reduce((offset, part) => (values.set(part, offset), offset + part.length), 0);
  return { values, shape: [values.length / columns, columns] };
}

/** [moment] → the negative log likelihood of these outputs. */
export function lossesOf({ head, labels, folds }: Course, outputs: Float32Array): Float64Array {
  const scratch = outputs.slice();
  return Float64Array.from(folds, (_, moment) => takeLoss(labels, scratch, moment, head.base.length));
}
