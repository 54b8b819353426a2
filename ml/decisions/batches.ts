import { foldOf, FOLDS } from '../evaluate/folds.js';
import { type Course, momentTable, stack } from './course.js';
import { type Labels, labelsOf } from './head.js';
import type { Sequences } from './networks.js';
import { tensorOf, type Tf } from './tensorflow.js';

const STEPS_PER_BATCH = 512;
const MIN_BATCHES_PER_FOLD = 3;

export interface Batch extends Sequences {
  fold: number;
  /** The course's numbers for its moments. */
  numbers: number[];
  labels: Labels;
}

/** Each batch holds whole histories of one fold, so that all members can share it. */
export function batchesOf(tf: Tf, course: Course): Batch[] {
  const { head, cases, features, width, firstMoments } = course;
  const stepsIn = (chosen: number[]) =>
    chosen.reduce((total, at) => total + cases[at].history.steps.length, 0);
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const own = [...cases.keys()].filter((at) => foldOf(cases[at].hash) === fold);
    const count = Math.min(
      own.length,
      Math.max(MIN_BATCHES_PER_FOLD, Math.ceil(stepsIn(own) / STEPS_PER_BATCH)),
    );
    const groups = Array.from({ length: count }, (): number[] => []);
    own.forEach((at, place) => groups[place % count].push(at));
    return groups.map((chosen): Batch => {
      const isFirst = new Uint8Array(stepsIn(chosen));
      const momentSteps: number[] = [];
      chosen.reduce((first, at) => {
        isFirst[first] = 1;
        for (const { step } of cases[at].moments) momentSteps.push(first + step);
        return first + cases[at].history.steps.length;
      }, 0);
      return {
        fold,
        isFirst,
        momentSteps: Int32Array.from(momentSteps),
        steps: tensorOf(
          tf,
          stack(
            chosen.map((at) => features[at]),
            width,
          ),
        ),
        moments: tensorOf(tf, momentTable(course, chosen, width)),
        numbers: chosen.flatMap((at) => cases[at].moments.map((_, place) => firstMoments[at] + place)),
        labels: labelsOf(
          head,
          chosen.flatMap((at) => cases[at].moments.map(({ outcome }) => outcome)),
        ),
      };
    });
  });
}
