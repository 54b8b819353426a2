import { readText } from '../formats/text-file.js';
import { deleteLine } from '../jobs/manage-models.js';
import {
  declareTasks,
  findTask,
  lineOf,
  listTasks,
  taskShelf,
} from '../knowledge/decisions/declared-tasks.js';
import { liveTaskVersion } from '../knowledge/decisions/served-task.js';
import { endpointOf } from '../knowledge/decisions/task.js';
import { openKnowledge } from './open-knowledge.js';
import { table } from './print.js';
import { withStore } from './settings.js';

const MAX_CHARACTERS = 1_000_000;

export async function addTasks(path: string): Promise<void> {
  const declarations = [await readJson(path)].flat();
  if (declarations.length === 0) throw new Error(`${path} holds no task`);
  const tasks = await withStore((store) => declareTasks({ store }, declarations));
  console.log(
    `Declared ${tasks.map(({ name }) => name).join(', ')}. Run "surmise train", or wait for the nightly run.`,
  );
}

async function readJson(path: string): Promise<unknown> {
  let text = '';
  for await (const block of readText(path))
    if ((text += block).length > MAX_CHARACTERS)
      throw new Error(
        `${path} is longer than the ${MAX_CHARACTERS.toLocaleString('en')} characters that a file of tasks may have`,
      );
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${path} is not JSON: ${(cause as Error).message}`, { cause });
  }
}

export function printTasks(): Promise<void> {
  return withStore(async (store, settings) => {
    const declared = await listTasks(store);
    if (declared.length === 0)
      return console.log('There are no tasks. Declare one with "surmise tasks add FILE".');
    const knowledge = await openKnowledge(store, settings);
    const rows = [['Task', 'Kind', 'Entities', 'Events', 'Method', 'Log loss', 'Accuracy', 'AUC', 'Notes']];
    for (const { task, problem } of declared) {
      const heading = [task.name, endpointOf(task) ? 'endpoint' : 'decision'];
      const live = await liveTaskVersion(knowledge, task);
      if (!live || problem)
        rows.push([...heading, ...Array<string>(6).fill('-'), problem ?? 'no model is served']);
      if (!live) continue;
      const { entities, events, scores } = live.contents.report;
      for (const { method, logLoss, accuracy, auc } of scores) {
        const figures = [logLoss, accuracy, auc].map((figure) => figure?.toFixed(3) ?? '-');
        rows.push([
          ...heading,
          `${entities}`,
          `${events}`,
          method,
          ...figures,
          method === live.method ? 'serves' : '',
        ]);
      }
    }
    console.log(table(rows));
  });
}

export function printTask(name: string): Promise<void> {
  return withStore(async (store) =>
    console.log(JSON.stringify((await findTask(store, name)).task, undefined, 2)),
  );
}

export function removeTask(name: string): Promise<void> {
  return withStore(async (store, { modelsFolder }) => {
    const { task } = await findTask(store, name);
    await store.write((transaction) => transaction.deleteNotes(taskShelf, [name]));
    await deleteLine({ store, modelsFolder }, lineOf(task));
    console.log(`Removed ${name} and its models.`);
  });
}
