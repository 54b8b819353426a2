import { z } from 'zod';
import { Refusal } from '../refusal.js';

const MAX_PREDICATES = 100;
const MAX_PARTS = 5;
export const MAX_DAYS = 100_000;

const id = z.string().min(1).max(2048);
const predicates = z.array(id).max(MAX_PREDICATES).default([]);
const event = z.strictObject({
  predicate: id,
  values: z
    .array(z.union([id, z.number(), z.boolean()]).transform(String))
    .min(1)
    .max(MAX_PREDICATES)
    .optional(),
});

const decisionTarget = z.strictObject({ decision: z.array(id).min(1).max(MAX_PARTS) });
const endpointTarget = z.strictObject({
  endpoint: z
    .array(z.preprocess((given) => (typeof given === 'string' ? { predicate: given } : given), event))
    .min(1)
    .max(MAX_PREDICATES),
  horizonDays: z.number().positive().max(MAX_DAYS),
  followUp: predicates,
  under: z.array(id).max(MAX_PARTS).default([]),
});

const declaration = z.strictObject({
  name: z
    .string()
    .regex(
      /^[a-z][a-z\d-]{0,59}$/,
      'expected up to 60 small letters, digits and hyphens, with a letter first',
    ),
  label: z.string().min(1).max(200).optional(),
  entityType: id,
  static: predicates,
  sequence: predicates,
  background: predicates,
  start: id.optional(),
  latentFactors: z.boolean().default(true),
  trusted: predicates,
});
const decisionTask = declaration.extend({ target: decisionTarget });
const endpointTask = declaration.extend({ target: endpointTarget });

export type Task = z.output<typeof declaration> & {
  target: z.output<typeof decisionTarget> | EndpointTarget;
};
export type EndpointTarget = z.output<typeof endpointTarget>;
/** A task as it is written. */
export type TaskDeclaration = z.input<typeof decisionTask> | z.input<typeof endpointTask>;

export const endpointOf = ({ target }: Task) => ('endpoint' in target ? target : undefined);

/** The predicates whose episodes at one time make up a decision. */
export const partsOf = ({ target }: Task) => ('decision' in target ? target.decision : target.under);

const eventPredicatesOf = (task: Task) => endpointOf(task)?.endpoint.map(({ predicate }) => predicate) ?? [];

/** All the predicates whose episodes the task reads. */
export function episodePredicatesOf(task: Task): string[] {
  const named = [
    task.sequence,
    partsOf(task),
    eventPredicatesOf(task),
    endpointOf(task)?.followUp,
    task.start,
  ];
  return [...new Set(named.flat().filter((predicate) => predicate !== undefined))];
}

/** Checks a declaration by itself, without the graph. */
export function parseTask(given: unknown): Task {
  const isEndpoint = z
    .object({ target: z.object({ endpoint: z.any().nonoptional() }) })
    .safeParse(given).success;
  const { data: task, error } = (isEndpoint ? endpointTask : decisionTask).safeParse(given);
  const problems = task
    ? conflictsIn(task)
    : error.issues.map(({ path, message }) => `${path.join('.') || 'the task'}: ${message}`);
  if (!task || problems.length > 0)
    throw new Refusal('bad-input', `The task is not valid. ${problems.slice(0, 5).join('; ')}`);
  return task;
}

function conflictsIn(task: Task): string[] {
  const targets = [...partsOf(task), ...eventPredicatesOf(task)];
  const both = (some: string[], others: string[], problem: string) =>
    some
      .filter((predicate) => others.includes(predicate))
      .map((predicate) => `${JSON.stringify(predicate)} ${problem}`);
  return [
    ...both(
      [...task.static, ...task.background],
      targets,
      'is part of the target, so its timeless facts would give the answer away',
    ),
    ...partsOf(task)
      .filter((predicate, at, parts) => parts.indexOf(predicate) < at)
      .map((predicate) => `${JSON.stringify(predicate)} is a part of the decision twice`),
    ...both(task.static, task.sequence, 'is under both static and sequence'),
    ...both(partsOf(task), eventPredicatesOf(task), 'is both the endpoint and a decision'),
  ];
}
