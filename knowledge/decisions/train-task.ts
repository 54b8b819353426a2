import { crc32 } from 'node:zlib';
import { chancesOf, riskOf } from '../../ml/decisions/head.js';
import type { Outcome } from '../../ml/decisions/history.js';
import { learnProfiles } from '../../ml/decisions/profiles.js';
import type { Reading } from '../../ml/decisions/task-model.js';
import { type TaskTraining, trainTaskModel } from '../../ml/decisions/train-task-model.js';
import { mean } from '../../ml/evaluate/mean.js';
import { rocArea } from '../../ml/evaluate/roc-area.js';
import type { Run } from '../../ml/run.js';
import type { HeldOutCases, Trained } from '../inference/lines.js';
import { eventCount } from './check-events.js';
import { type Cohort, type Member, nextDecision } from './cohort.js';
import {
  definitionOf,
  type Peer,
  type PeerMoment,
  type TaskReport,
  type TaskVersion,
} from './task-version.js';
import { optionsIn } from './task-vocabulary.js';
import { endpointOf, partsOf, type Task } from './task.js';

/** A search for similar entities reads them all. */
const MAX_PROFILES = 20_000;

export async function trainTask(run: Run, task: Task, cohort: Cohort): Promise<Trained<TaskVersion>> {
  const training = await trainTaskModel(run, cohort);
  const members = cohort.cases.slice(0, training.course.cases.length);
  const outcomes = members.flatMap(({ moments }) => moments.map(({ outcome }) => outcome));
  const horizon = endpointOf(task)?.horizonDays;
  // With time counted in horizons, not days, the losses of different endpoints are of one size.
  const unit = (outcome: Outcome) => ('days' in outcome && outcome.happened ? Math.log(horizon!) : 0);
  for (const { losses } of Object.values(training.heldOut))
    outcomes.forEach((outcome, moment) => (losses[moment] -= unit(outcome)));

  const report: TaskReport = {
    entities: members.length,
    events: eventCount(
      task,
      members.map(({ timeline }) => timeline),
    ),
    moments: outcomes.length,
    scores: (['baseline', 'linear', 'recurrent'] as const).map((method) => ({
      method,
      logLoss: mean(training.heldOut[method].losses),
      ...discrimination(training, training.heldOut[method].outputs, outcomes, horizon),
    })),
  };
  const { model } = training;
  return {
    contents: {
      definition: definitionOf(task),
      names: cohort.vocabulary.names,
      model,
      report,
      ...peersOf(task, cohort, members, training),
    },
    method: model.method,
    examples: members.length,
    heldOut: heldOutCases(task, cohort, members, training),
  };
}

function discrimination(
  { model: { head } }: TaskTraining,
  outputs: Float32Array,
  outcomes: Outcome[],
  horizon = 0,
) {
  const size = head.base.length;
  const outputsAt = (moment: number) => outputs.subarray(moment * size, (moment + 1) * size);
  if (!head.edges) {
    const hits = outcomes.map((outcome, moment) => {
      const chances = chancesOf(outputsAt(moment));
      return Number('options' in outcome && outcome.options.includes(chances.indexOf(Math.max(...chances))));
    });
    return { accuracy: mean(hits) };
  }
  const auc = rocArea(
    outcomes.flatMap((outcome, moment) =>
      'days' in outcome && (outcome.happened || outcome.days >= horizon)
        ? {
            chance: riskOf(head.edges!, outputsAt(moment), 0, horizon),
            isTrue: outcome.happened && outcome.days <= horizon,
          }
        : [],
    ),
  );
  return Number.isNaN(auc) ? {} : { auc };
}

/** An entity is compared from night to night only while the task, the entity's outcomes and the options stay the same. */
function heldOutCases(
  task: Task,
  { vocabulary }: Cohort,
  members: Member[],
  { model, course, heldOut }: TaskTraining,
): HeldOutCases {
  const definition = crc32(definitionOf(task));
  const named = (outcome: Outcome) =>
    'days' in outcome ? outcome : outcome.options.map((option) => vocabulary.names.options[option]);
  const likelihoods = (losses: Float64Array) =>
    Float32Array.from(
      members,
      (_, at) =>
        -losses.subarray(course.firstMoments[at], course.firstMoments[at + 1]).reduce((a, b) => a + b),
    );
  return {
    measure: 'log likelihood',
    keys: Int32Array.from(members, ({ id, moments }) =>
      crc32(JSON.stringify([id, moments.map(({ outcome }) => named(outcome))]), definition),
    ),
    model: likelihoods(heldOut[model.method].losses),
    baseline: likelihoods(heldOut.baseline.losses),
  };
}

function peersOf(
  task: Task,
  { vocabulary }: Cohort,
  members: Member[],
  { model, course, heldOut }: TaskTraining,
) {
  const { width, features, firstMoments, head } = course;
  const [size, plainWidth] = [head.base.length, model.linear[0].shape[0]];
  const readings: Reading[] = [];
  const peers = members.map(({ id, timeline, moments }, at): Peer => {
    const peer = { id, lastDay: timeline.lastDay, eventDay: timeline.event?.day };
    if (firstMoments[at + 1] > MAX_PROFILES) return peer;
    const firstDecision = nextDecision(timeline, 0);
    const own = moments.flatMap(({ step, quietDays }, place): PeerMoment | [] => {
      if (quietDays) return [];
      const first = (firstMoments[at] + place) * size;
      readings.push({
        features: features[at].subarray(step * width, step * width + plainWidth),
        outputs: heldOut[model.method].outputs.subarray(first, first + size),
      });
      const { day } = timeline.steps[step];
      const next = nextDecision(timeline, step);
      if (next < 0) return { day };
      const options = optionsIn(timeline.steps[next].entries, partsOf(task)).map((parts) =>
        vocabulary.optionOf(parts),
      );
      const [isImminent, isFirst] = [next === step + 1, next === firstDecision];
      return { day, next: { day: timeline.steps[next].day, options, isImminent, isFirst } };
    });
    return { ...peer, moments: own };
  });
  return { peers, profiles: learnProfiles(head, readings) };
}
