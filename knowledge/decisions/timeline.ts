// An entity's records in the order in which they became known. Training and serving both go through here.
import { DAY, spanOfTime } from '../../store/episodes/time.js';
import type { Episode, Triple } from '../../store/records.js';
import { endpointOf, partsOf, type Task } from './task.js';

export type Entry = Pick<Triple, 'predicate' | 'object'>;

/** What the store holds of one entity, under the predicates of a task. */
export interface Records {
  facts: Entry[];
  episodes: (Entry & Pick<Episode, 'start'>)[];
}

export interface TimelineStep {
  day: number;
  isDecision: boolean;
  entries: Entry[];
}

export interface Timeline {
  facts: Entry[];
  /** The first is empty. None is at or after the event. */
  steps: TimelineStep[];
  /** Predictions are learned from here on. */
  startDay: number;
  /** The first event since the start. */
  event?: { day: number; entry: Entry };
  /** Of the last episode. */
  lastDay: number;
}

/** Days since 1970. A year, a month or a day counts from its end, since nothing says that it was known sooner. */
export const dayOfTime = (time: string) => spanOfTime(time).to / DAY;

/** The end of a day is written as that day, and any other time as an instant. */
export const timeOfDay = (day: number) =>
  new Date(Math.round(day * DAY)).toISOString().replace('T23:59:59.999Z', '');

export const lastRecordedDay = ({ steps }: Timeline) =>
  steps.findLast(({ entries }) => entries.length > 0)?.day;

export const textOf = (object: Triple['object']) => (typeof object === 'string' ? object : object.text);

/** Leaves out all that is later than `until`. An entity that has not started by then is taken to start then. */
export function timelineOf(task: Task, { facts, episodes }: Records, until = Infinity): Timeline {
  const byDay = new Map<number, Entry[]>();
  let [time, day] = ['', 0];
  let startDay = until;
  for (const episode of episodes) {
    // Neighbours mostly share their time.
    if (episode.start !== time) [time, day] = [episode.start, dayOfTime(episode.start)];
    if (day > until) continue;
    if (!byDay.get(day)?.push(episode)) byDay.set(day, [episode]);
    if (task.start === undefined || episode.predicate === task.start) startDay = Math.min(startDay, day);
  }
  if (!byDay.has(startDay)) byDay.set(startDay, []);
  const ordered = [...byDay].sort(([a], [b]) => a - b);

  const [parts, inputs, isEvent] = [new Set(partsOf(task)), new Set(task.sequence), eventTest(task)];
  const steps: TimelineStep[] = [{ day: ordered[0][0], isDecision: false, entries: [] }];
  const timeline = { facts, steps, startDay, lastDay: ordered[ordered.length - 1][0] };
  for (const [day, entries] of ordered) {
    const entry = day >= startDay && entries.find(isEvent);
    if (entry) return { ...timeline, event: { day, entry } };
    const decided = entries.filter(({ predicate }) => parts.has(predicate));
    const found = entries.filter(({ predicate }) => inputs.has(predicate) && !parts.has(predicate));
    if (found.length > 0 || (day === startDay && day > steps[0].day))
      steps.push({ day, isDecision: false, entries: found });
    if (decided.length > 0) steps.push({ day, isDecision: true, entries: decided });
  }
  return timeline;
}

/** Tables mark the end of follow-up with a 0 or a false in the outcome's column, so those are no events unless listed. */
function eventTest(task: Task): (entry: Entry) => boolean {
  const events = endpointOf(task)?.endpoint ?? [];
  const isDenial = (object: Triple['object']) =>
    typeof object !== 'string' && /^(0|false|no)$/i.test(object.text);
  return ({ predicate, object }) =>
    events.some(
      (event) =>
        event.predicate === predicate && (event.values?.includes(textOf(object)) ?? !isDenial(object)),
    );
}
