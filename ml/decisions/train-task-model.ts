import { mean } from '../evaluate/mean.js';
import type { Run } from '../run.js';
import { type Course, courseOf, lossesOf } from './course.js';
import { learnEncoding } from './encoding.js';
import { centre, columnMeans, featuriser } from './features.js';
import { fitLinear } from './fit-linear.js';
import { fitRecurrent } from './fit-recurrent.js';
import type { Head } from './head.js';
import type { Case, Input } from './history.js';
import { type Background, learnLatentFactors } from './latent-factors.js';
import { SIZES } from './networks.js';
import type { Method, TaskModel } from './task-model.js';
import { loadTensorFlow } from './tensorflow.js';

/** The multiplications of one pass. Cases beyond it are left out, which keeps the largest task to minutes. */
const MAX_WORK = 6e8;

export interface TaskData {
  inputs: Input[];
  /** In an order that makes any first few a fair sample. */
  cases: Case[];
  head: Head;
  /** Without it, there are no latent factors. */
  background?: Background;
}

export interface TaskTraining {
  model: TaskModel;
  course: Course;
  /** [moment × output] and [moment], by members that never saw the moment's case. */
  heldOut: Record<Method | 'baseline', { outputs: Float32Array; losses: Float64Array }>;
}

export async function trainTaskModel(
  run: Run,
  { inputs, head, background, ...data }: TaskData,
): Promise<TaskTraining> {
  const tf = await loadTensorFlow();
  const encoding = learnEncoding(inputs, data.cases);
  let work = 0;
  const workPerStep = featuriser(encoding).width * (head.base.length + SIZES.hidden);
  const cases = data.cases.filter(({ history }) => (work += workPerStep * history.steps.length) <= MAX_WORK);
  const factors = background && (await learnLatentFactors(run, encoding, cases, background));
  const { rowsOf, width, plainWidth } = featuriser(encoding, factors);
  const features = cases.map(({ history }) => rowsOf(history));
  const means = columnMeans(features, width);
  for (const rows of features) centre(rows, means);
  const course = courseOf(head, cases, features, width);

  run.onProgress({ stage: 'Training the linear model', done: 0 });
  const linear = fitLinear(tf, course, plainWidth);
  const recurrent = fitRecurrent(tf, course, linear, run);
  const judged = (outputs: Float32Array) => ({ outputs, losses: lossesOf(course, outputs) });
  const heldOut = {
    baseline: judged(linear.heldOut.map((_, at) => head.base[at % head.base.length])),
    linear: judged(linear.heldOut),
    recurrent: judged(recurrent.heldOut),
  };
  const method = mean(heldOut.recurrent.losses) < mean(heldOut.linear.losses) ? 'recurrent' : 'linear';
  return {
    model: { encoding, factors, means, head, linear: linear.members, recurrent: recurrent.members, method },
    course,
    heldOut,
  };
}
