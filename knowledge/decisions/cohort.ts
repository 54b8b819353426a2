// From a task's records to cases that a model can learn from, or to the reason why it cannot.
import { fractionOf, mix } from '../../ml/compute/random.js';
import { decisionHead, endpointHead } from '../../ml/decisions/head.js';
import type { Case, Moment } from '../../ml/decisions/history.js';
import type { Background } from '../../ml/decisions/latent-factors.js';
import type { TaskData } from '../../ml/decisions/train-task-model.js';
import { triplesOf } from '../../ml/graph/triples.js';
import { Unlearnable } from '../../ml/run.js';
import type { Triple } from '../../store/records.js';
import { eventCount, outcomeProblem } from './check-events.js';
import { restatement } from './check-inputs.js';
import { hashOfId, type TaskRecords } from './scan-records.js';
import { entryKey, learnNames, optionsIn, TaskVocabulary } from './task-vocabulary.js';
import { endpointOf, partsOf, type Task } from './task.js';
import { type Timeline, timelineOf } from './timeline.js';

export interface Member extends Case {
  id: string;
  timeline: Timeline;
}

export interface Cohort extends TaskData {
  cases: Member[];
  vocabulary: TaskVocabulary;
}

/** Entities past this many steps in all are left out, which bounds the time and the memory of training. */
const MAX_STEPS = 100_000;
/** No one entity may use up the steps of the others. */
const MAX_STEPS_PER_ENTITY = 1000;
/** In days. */
const WAITS = { shortest: 0.01, longest: 3000 };

export function cohortOf(task: Task, { entities, background, gaps }: TaskRecords): Cohort {
  const [endpoint, parts] = [endpointOf(task), partsOf(task)];
  const followed: { id: string; timeline: Timeline; learnable: number[] }[] = [];
  const unfollowed: Timeline[] = [];
  let stepCount = 0;
  for (const [id, records] of entities) {
    const timeline = timelineOf(task, records);
    const learnable = learnableSteps(timeline, endpoint !== undefined);
    if (learnable.length === 0) {
      unfollowed.push(timeline);
      continue;
    }
    followed.push({ id, timeline, learnable });
    if ((stepCount += learnable[learnable.length - 1] + 1) >= MAX_STEPS) break;
  }
  const timelines = followed.map(({ timeline }) => timeline);
  const problem = gaps[0] ?? outcomeProblem(task, timelines, unfollowed) ?? restatement(task, timelines);
  if (problem) throw new Unlearnable(problem);

  const vocabulary = new TaskVocabulary(learnNames(task, timelines, background));
  const { inputs, options } = vocabulary.names;
  if (!endpoint && options.length < 2)
    throw new Unlearnable(
      `there are too few decisions to choose between: ${options.length} that several entities had, and 2 are needed`,
    );

  const cases = followed.map(({ id, timeline, learnable }): Member => {
    const { facts, steps, event, lastDay } = timeline;
    const moments = learnable.flatMap((step): Moment[] => {
      const { day } = steps[step];
      if (endpoint)
        return [{ step, outcome: { days: (event?.day ?? lastDay) - day, happened: event !== undefined } }];
      const { entries } = steps[nextDecision(timeline, step)];
      const moment = {
        step,
        outcome: { options: optionsIn(entries, parts).map((option) => vocabulary.optionOf(option)) },
      };
      const quietDays = someWait(id, step);
      return quietDays < steps[step + 1].day - day ? [moment, { ...moment, quietDays }] : [moment];
    });
    const history = vocabulary.historyOf({
      facts,
      steps: steps.slice(0, learnable[learnable.length - 1] + 1),
    });
    return { id, hash: hashOfId(id), timeline, history, moments };
  });
  const outcomes = cases.flatMap(({ moments }) => moments.map(({ outcome }) => outcome));
  const partKeys = options.flat().map(entryKey);
  const numberedOptions = [
    ...options.map((option) => option.map((part) => partKeys.indexOf(entryKey(part)))),
    [],
  ];
  return {
    inputs,
    cases,
    vocabulary,
    head: endpoint
      ? endpointHead(outcomes, eventCount(task, timelines))
      : decisionHead(numberedOptions, outcomes),
    background: task.latentFactors ? numberBackground(background, vocabulary) : undefined,
  };
}

/**
 * A decision that has not come at once is often another one, so each step is also seen from a while later. The wait is
 * drawn without regard to the next step, or it would tell when that comes.
 */
function someWait(id: string, step: number): number {
  return WAITS.shortest * (WAITS.longest / WAITS.shortest) ** fractionOf(mix(hashOfId(id), step));
}

/** The place of the first decision after a step, or -1. */
export function nextDecision({ steps }: Timeline, step: number): number {
  for (let later = step + 1; later < steps.length; later++) if (steps[later].isDecision) return later;
  return -1;
}

/** The steps from the start on of which it is known what followed. */
function learnableSteps({ steps, startDay, event, lastDay }: Timeline, isEndpoint: boolean): number[] {
  const lastDecision = steps.findLastIndex(({ isDecision }) => isDecision);
  return [...steps.keys()]
    .slice(0, MAX_STEPS_PER_ENTITY)
    .filter((step) => Number.isFinite(startDay) && steps[step].day >= startDay)
    .filter((step) => (isEndpoint ? steps[step].day < (event?.day ?? lastDay) : step < lastDecision));
}

function numberBackground(background: Triple[], vocabulary: TaskVocabulary): Background {
  const predicates = [...new Set(background.map(({ predicate }) => predicate))];
  const triples = background.map(({ subject, predicate, object }) => [
    vocabulary.symbolOf(subject)!,
    predicates.indexOf(predicate),
    vocabulary.symbolOf(object)!,
  ]);
  return {
    triples: triplesOf(triples),
    predicateCount: predicates.length,
    symbolCount: vocabulary.names.symbols.length,
  };
}
