import { chancesOf, riskOf } from '../../ml/decisions/head.js';
import type { History } from '../../ml/decisions/history.js';
import type { Reading } from '../../ml/decisions/task-model.js';
import { foldOf } from '../../ml/evaluate/folds.js';
import { DAY, dayOf, spanOfTime } from '../../store/episodes/time.js';
import { parseArgument } from '../episodes/parse-time.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { type DeclaredTask, listTasks } from './declared-tasks.js';
import { readRecords } from './read-records.js';
import { hashOfId } from './scan-records.js';
import { type ServedTask, serveTask } from './served-task.js';
import { endpointOf, MAX_DAYS } from './task.js';
import { type Entry, type Timeline, timelineOf } from './timeline.js';

export interface Forecast extends DeclaredTask {
  entity: string;
  /** In days since 1970. */
  asOf: number;
  status: 'ok' | 'unknown-entity' | 'wrong-type' | 'no-model' | 'happened';
  /** When the event happened, if it has. */
  eventDay?: number;
  /** If the status is `ok`. */
  basis?: Basis;
}

/** What a forecast is worked out from. */
export interface Basis {
  served: ServedTask;
  timeline: Timeline;
  history: History;
  reading: Reading;
  /** The same model's reading of another history. */
  read(history: History): Reading;
}

/** The hazard that follows a last step, seen from some days after it. */
export interface Prognosis {
  edges: number[];
  outputs: Float32Array;
  quietDays: number;
  horizonDays: number;
}

const CURVE_HORIZONS = 3;

/** The last instant of a caller's time; by default, of today. */
function instantOf(asOf?: string): number {
  return (asOf === undefined ? spanOfTime(dayOf(Date.now())) : parseArgument('asOf', asOf)).to;
}

export async function forecast(
  knowledge: Knowledge,
  declared: DeclaredTask,
  entity: string,
  time?: string,
): Promise<Forecast> {
  const { task } = declared;
  const instant = instantOf(time);
  const question = { ...declared, entity, asOf: instant / DAY };
  const [[found], served, records] = await Promise.all([
    knowledge.store.entities([entity]),
    serveTask(knowledge, task),
    readRecords(knowledge.store, task, entity, instant),
  ]);
  if (!found) return { ...question, status: 'unknown-entity' };
  if (!found.types.includes(task.entityType)) return { ...question, status: 'wrong-type' };
  if (!served) return { ...question, status: 'no-model' };

  await knowledge.pause?.();
  const timeline = timelineOf(task, records, question.asOf);
  if (timeline.event) return { ...question, status: 'happened', eventDay: timeline.event.day };
  // Where training saw this entity's future, only the member that was trained without the entity may answer.
  const fold =
    (served.peers.get(entity)?.lastDay ?? -Infinity) > question.asOf ? foldOf(hashOfId(entity)) : undefined;
  const read = (history: History) => served.read(history, fold);
  // An endpoint's hazard takes the quiet days into account by itself.
  const quietDays = endpointOf(task) ? 0 : question.asOf - timeline.steps[timeline.steps.length - 1].day;
  const history = { ...served.vocabulary.historyOf(timeline), quietDays };
  return { ...question, status: 'ok', basis: { served, timeline, history, reading: read(history), read } };
}

/** One for each task of the entity's types. */
export async function forecastsOf(knowledge: Knowledge, entity: string, time?: string): Promise<Forecast[]> {
  const [[found], tasks] = await Promise.all([
    knowledge.store.entities([entity]),
    listTasks(knowledge.store),
  ]);
  const own = tasks.filter(({ task }) => found?.types.includes(task.entityType));
  return Promise.all(own.map((declared) => forecast(knowledge, declared, entity, time)));
}

/** The likeliest first. What their chances leave to 1 belongs to decisions that were too rare to learn. */
export function rankedDecisions({
  task,
  basis,
}: Forecast): { option: number; parts: Entry[]; probability: number }[] {
  if (!basis || endpointOf(task)) return [];
  const chances = chancesOf(basis.reading.outputs);
  return basis.served.options
    .flatMap((parts, option) => (parts ? { option, parts, probability: chances[option] } : []))
    .sort((a, b) => b.probability - a.probability);
}

/** For an endpoint. `history` is the forecast's own, unless another is given. */
export function prognosisOf(
  { task, asOf, basis }: Forecast,
  history = basis?.history,
): Prognosis | undefined {
  const endpoint = endpointOf(task);
  if (!basis || !history || !endpoint) return undefined;
  const { outputs } = history === basis.history ? basis.reading : basis.read(history);
  const quietDays = asOf - history.steps[history.steps.length - 1].day;
  return { edges: basis.served.model.head.edges!, outputs, quietDays, horizonDays: endpoint.horizonDays };
}

export function riskWithin(
  { edges, outputs, quietDays, horizonDays }: Prognosis,
  days = horizonDays,
): number {
  return riskOf(edges, outputs, quietDays, checkDays(days));
}

/** Whether it lies further from the last step than any entity was followed. */
export function isExtrapolated({ edges, quietDays, horizonDays }: Prognosis, days = horizonDays): boolean {
  return quietDays + checkDays(days) > edges[edges.length - 1];
}

/** `count` points, evenly spaced from day 0. By default it goes as far as the follow-up, within 1 to 3 horizons. */
export function survivalCurve(prognosis: Prognosis, count: number, days?: number) {
  const { edges, quietDays, horizonDays } = prognosis;
  const horizons = Math.floor((edges[edges.length - 1] - quietDays) / horizonDays);
  const span = checkDays(
    days ?? Math.min(MAX_DAYS, horizonDays * Math.max(1, Math.min(CURVE_HORIZONS, horizons))),
  );
  return Array.from({ length: count }, (_, at) => {
    const days = span * (at / Math.max(1, count - 1));
    return { days, survival: 1 - riskWithin(prognosis, days) };
  });
}

function checkDays(days: number): number {
  if (!(days >= 0 && days <= MAX_DAYS))
    throw new Refusal('bad-input', `days must be from 0 to ${MAX_DAYS.toLocaleString('en')}, not ${days}.`);
  return days;
}
