// Tasks are notes in the store, so that every server sees the same ones and a backup holds them.
import { readShelf } from '../../store/read-shelf.js';
import type { NoteReader, Shelf } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import { enforce, Refusal } from '../refusal.js';
import { endpointOf, episodePredicatesOf, parseTask, type Task } from './task.js';

export interface DeclaredTask {
  task: Task;
  /** The events' values that are entities. Erasing one deletes the task. */
  entities?: string[];
  /** Why its last training gave no model to serve. */
  problem?: string;
}

export const taskShelf: Shelf<DeclaredTask> = {
  name: 'tasks',
  keyOf: ({ task }) => task.name,
  tagsOf: ({ entities }) => ({ entity: entities }),
};

export const TASK_LINE_PREFIX = 'task-';
export const lineOf = ({ name }: Pick<Task, 'name'>) => TASK_LINE_PREFIX + name;

const TASK_LIMIT = { name: 'tasks', maximum: 20, unit: 'tasks', advice: 'Remove one first.' };

/** By name. */
export async function listTasks(store: NoteReader): Promise<DeclaredTask[]> {
  const tasks: DeclaredTask[] = [];
  for await (const notes of readShelf(store, taskShelf)) tasks.push(...notes);
  return tasks.sort((a, b) => (a.task.name < b.task.name ? -1 : 1));
}

export async function findTask(store: NoteReader, name: string): Promise<DeclaredTask> {
  const [found] = await store.notes(taskShelf, [name]);
  if (found) return found;
  const names = (await listTasks(store)).map(({ task }) => task.name);
  const advice =
    names.length > 0 ? `The tasks are ${names.join(', ')}` : 'Declare one with "surmise tasks add FILE"';
  throw new Refusal('bad-input', `There is no task ${JSON.stringify(name.slice(0, 100))}. ${advice}.`);
}

/** Adds all of the tasks or none. One with a name that is taken replaces that task. */
export async function declareTasks(
  { store }: Pick<Knowledge, 'store'>,
  declarations: unknown[],
): Promise<Task[]> {
  const tasks = declarations.map(parseTask);
  const repeated = tasks.find(({ name }, at) => tasks.findIndex((task) => task.name === name) < at);
  if (repeated) throw new Refusal('bad-input', `Two tasks are named ${JSON.stringify(repeated.name)}.`);
  const known = (await store.predicates()).map(({ id }) => id);
  for (const task of tasks) {
    const missing = [...task.static, ...episodePredicatesOf(task), ...task.background].find(
      (id) => !known.includes(id),
    );
    if (missing === undefined) continue;
    const near = known.find((id) => plain(id) === plain(missing));
    const advice = near
      ? `Did you mean ${JSON.stringify(near)}?`
      : 'Check its spelling, or import its data first.';
    throw new Refusal(
      'bad-input',
      `The task ${task.name} names the predicate ${JSON.stringify(missing)}, which the graph does not have. ${advice}`,
    );
  }
  const notes = await Promise.all(
    tasks.map(async (task) => ({ task, entities: await entitiesIn(store, task) })),
  );
  await store.write(async (transaction) => {
    await transaction.putNotes(taskShelf, notes);
    enforce(TASK_LIMIT, (await listTasks(transaction)).length);
  });
  return tasks;
}

/** A status of 2 is not the patient whose id is 2. */
async function entitiesIn(store: Knowledge['store'], task: Task): Promise<string[]> {
  const events = endpointOf(task)?.endpoint ?? [];
  const samples = await store.episodePages(events.map(({ predicate }) => ({ predicate, limit: 1 })));
  return events.flatMap(({ values = [] }, at) =>
    typeof samples[at].at(0)?.object === 'string' ? values : [],
  );
}

/** Records how a training of this declaration went, unless it has been replaced or removed meanwhile. */
export async function noteProblem(
  { store }: Pick<Knowledge, 'store'>,
  task: Task,
  problem?: string,
): Promise<void> {
  await store.write(async (transaction) => {
    const [now] = await transaction.notes(taskShelf, [task.name]);
    if (now && JSON.stringify(now.task) === JSON.stringify(task))
      await transaction.putNotes(taskShelf, [{ ...now, problem }]);
  });
}

const plain = (id: string) => id.toLowerCase().replace(/[\s._-]/g, '');
