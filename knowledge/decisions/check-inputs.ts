// Tables often repeat the outcome in a column of its own. Taken as an input, it would make a model that looks perfect
// and knows nothing.
import { mean } from '../../ml/evaluate/mean.js';
import { magnitudeOf } from '../inference/attributes.js';
import { isDate, termKey } from './task-vocabulary.js';
import { endpointOf, partsOf, type Task } from './task.js';
import type { Entry, Timeline } from './timeline.js';

/** Fewer entities than this can agree by chance. */
const MIN_ENTITIES = 20;
const MAX_DISTINCT_MARKS = 10;
const MAX_EXCEPTIONS = 0.02;
const MIN_CORRELATION = 0.99;
const MIN_MATCHES = 0.95;
const MIN_MATCHES_OVER_CHANCE = 0.1;

type Values = Entry['object'][];

/** Why an input that is known from the start must not be used, if one restates the target. */
export function restatement(task: Task, timelines: Timeline[]): string | undefined {
  const parts = partsOf(task);
  const openings = timelines.map(({ facts, steps, startDay }) => [
    ...facts,
    ...steps.flatMap(({ day, entries }) => (day <= startDay ? entries : [])),
  ]);
  for (const predicate of [...task.static, ...task.sequence]) {
    if (task.trusted.includes(predicate) || parts.includes(predicate)) continue;
    const values = openings.map((entries) =>
      entries.flatMap((entry) => (entry.predicate === predicate ? [entry.object] : [])),
    );
    const given = endpointOf(task)
      ? (tellsEvent(values, timelines) && 'whether the event happens') ||
        (tellsTime(values, timelines) && 'when the event happens')
      : parts.some((part) => copiesDecision(values, timelines, part)) && 'the decision';
    if (given)
      return (
        `the input ${JSON.stringify(predicate)} tells ${given} for nearly every entity, so it seems to restate ` +
        `the target. Take it out, or list it under "trusted" if it really is known beforehand`
      );
  }
  return undefined;
}

function tellsEvent(values: Values[], timelines: Timeline[]): boolean {
  // The model does not see a date until it has passed.
  const marks = values.map(([term]) => (term === undefined || isDate(term) ? '' : termKey(term)));
  const isVaried = new Set(marks).size > MAX_DISTINCT_MARKS;
  const tallies = new Map<string, [censored: number, events: number]>();
  timelines.forEach(({ event }, entity) => {
    const mark = isVaried && marks[entity] ? 'any' : marks[entity];
    if (!tallies.has(mark)) tallies.set(mark, [0, 0]);
    tallies.get(mark)![event ? 1 : 0]++;
  });
  const events = timelines.filter(({ event }) => event).length;
  const rarer = Math.min(events, timelines.length - events);
  const exceptions = [...tallies.values()].reduce((total, tally) => total + Math.min(...tally), 0);
  return rarer >= MIN_ENTITIES && exceptions <= MAX_EXCEPTIONS * rarer;
}

function tellsTime(values: Values[], timelines: Timeline[]): boolean {
  const pairs = timelines.flatMap(({ event, startDay }, entity) => {
    const [term] = values[entity];
    const amount = typeof term === 'object' && !isDate(term) ? magnitudeOf(term) : undefined;
    return event && amount !== undefined ? [[amount, event.day - startDay]] : [];
  });
  const [amounts, days] = [0, 1].map((side) => {
    const centre = mean(pairs.map((pair) => pair[side]));
    return pairs.map((pair) => pair[side] - centre);
  });
  const moment = (a: number[], b: number[]) => mean(a.map((value, at) => value * b[at]));
  const correlation = moment(amounts, days) / Math.sqrt(moment(amounts, amounts) * moment(days, days));
  return pairs.length >= MIN_ENTITIES && Math.abs(correlation) > MIN_CORRELATION;
}

function copiesDecision(values: Values[], timelines: Timeline[], part: string): boolean {
  const pairs = timelines.flatMap(({ steps, startDay }, entity) => {
    if (values[entity].length === 0) return [];
    const entries = steps.flatMap(({ day, entries }) => (day >= startDay ? entries : []));
    const decided = new Set(
      entries.filter(({ predicate }) => predicate === part).map(({ object }) => termKey(object)),
    );
    return decided.size === 0 ? [] : [{ known: values[entity].map(termKey), decided }];
  });
  // Each entity's values against the next one's decisions show how often they match by chance.
  const [own, chance] = [0, 1].map((shift) =>
    mean(
      pairs.map(({ known }, at) =>
        Number(known.some((key) => pairs[(at + shift) % pairs.length].decided.has(key))),
      ),
    ),
  );
  return pairs.length >= MIN_ENTITIES && own >= MIN_MATCHES && own - chance >= MIN_MATCHES_OVER_CHANCE;
}
