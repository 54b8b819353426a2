// Outcomes that are too few, or that would be misread and make a model of risks that are plainly wrong.
import { endpointOf, type Task } from './task.js';
import { textOf, type Timeline } from './timeline.js';

const MIN_EVENTS = 20;
/** Short of all, because a real table has gaps. */
const NEARLY_ALL = 0.9;
/** A column with more values than this is not one of statuses. */
const MAX_STATUSES = 10;

/** The entities with an event, or with a decision. */
export const eventCount = (task: Task, followed: Timeline[]) =>
  endpointOf(task) ? followed.filter(({ event }) => event).length : followed.length;

/** Why the outcomes cannot be learned from, if so. `unfollowed` are the timelines that have no step to learn from. */
export function outcomeProblem(task: Task, followed: Timeline[], unfollowed: Timeline[]): string | undefined {
  const events = eventCount(task, followed);
  const immediate = unfollowed.filter(({ event }) => event).length;
  if (task.start === undefined && immediate > events)
    return (
      `for ${immediate} entities the event comes with their first episode, so there is no time before it. ` +
      `Give "start" a predicate that comes earlier, such as "enrolled"`
    );
  if (events < MIN_EVENTS) return tooFew(task, events);
  if (!endpointOf(task) || events < NEARLY_ALL * followed.length) return undefined;
  return unclearEvent(task, followed) ?? lostSurvivors(followed.length - events, unfollowed);
}

function tooFew(task: Task, events: number): string {
  const start = task.start === undefined ? 'their first episode' : JSON.stringify(task.start);
  const what = endpointOf(task) ? `the event after ${start}` : `a decision at or after ${start}`;
  return (
    `there are too few events: ${events} of the entities of type ${JSON.stringify(task.entityType)} ` +
    `have ${what}, and ${MIN_EVENTS} are needed`
  );
}

/** A column of "alive" and "dead" would otherwise be all events. */
function unclearEvent(task: Task, followed: Timeline[]): string | undefined {
  for (const { predicate, values } of endpointOf(task)!.endpoint) {
    const { size } = new Set(
      followed.flatMap(({ event }) =>
        event?.entry.predicate === predicate ? textOf(event.entry.object) : [],
      ),
    );
    if (!values && size > 1 && size <= MAX_STATUSES)
      return (
        `nearly every entity has an episode of ${JSON.stringify(predicate)}, which has ${size} values. ` +
        `List those that are events under "values"`
      );
  }
  return undefined;
}

/** With only a column of death dates, the model would learn from the dead alone. */
function lostSurvivors(censored: number, unfollowed: Timeline[]): string | undefined {
  const lost = unfollowed.filter(({ event, startDay }) => !event && Number.isFinite(startDay)).length;
  if (lost < MIN_EVENTS || lost < NEARLY_ALL * (lost + censored)) return undefined;
  return (
    `${lost} entities without the event have no episode after their start, so nearly all that could be learned from ` +
    `have it. Name a predicate that tells how long they were followed under "followUp"`
  );
}
