import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withRun } from '../../jobs/run.js';
import { cohortOf } from '../../knowledge/decisions/cohort.js';
import { type Forecast, forecast } from '../../knowledge/decisions/forecast.js';
import { scanRecords } from '../../knowledge/decisions/scan-records.js';
import { parseTask, type Task, type TaskDeclaration } from '../../knowledge/decisions/task.js';
import { trainTask } from '../../knowledge/decisions/train-task.js';
import { Arena } from '../../ml/compute/arena.js';
import type { Method } from '../../ml/decisions/task-model.js';
import { DAY, dayOf } from '../../store/episodes/time.js';
import type { Store } from '../../store/store.js';
import { folderOf } from '../data.js';
import { type Figure, timed } from '../figure.js';
import type { Workspace } from '../workspace.js';

const DAY_ZERO = '2000-01-01';
export const dateOf = (days: number | string) => dayOf(Date.parse(DAY_ZERO) + Number(days) * DAY);

export const VARIANTS = ['recurrent', 'linear', 'recurrent without latent factors'] as const;
export type Variant = (typeof VARIANTS)[number];

/** By model, and then by patient or visit. */
export type PeerAnswers = Record<string, Record<string, number>>;

export function csvPath(set: string, name: string): string {
  const plain = join(folderOf(set), `${name}.csv`);
  return existsSync(plain) ? plain : `${plain}.gz`;
}

export function csvRows(set: string, name: string): Record<string, string>[] {
  const path = csvPath(set, name);
  return parse(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path), { columns: true });
}

/** Imports a table whose times count days, with the command. */
export function importTable(workspace: Workspace, path: string, options: string) {
  return workspace.run(
    'import',
    path,
    ...`--type Patient --day-zero ${DAY_ZERO} --column rownames=skip ${options}`.split(' '),
  );
}

/** A fifth of the patients, by their number in the file. */
export const foldOfPatient = (id: string) => Number(id) % 5;

/** What a nightly run does for one task, but for the gate. */
export async function trainVersion(store: Store, task: Task) {
  const [records] = await scanRecords(store, [task]);
  const cohort = cohortOf(task, records);
  const trained = await withRun({ threads: 1, engine: 'wasm' }, (run) => trainTask(run, task, cohort));
  return { ...trained, arena: new Arena(), version: task.name, trainedAt: new Date().toISOString() };
}

export interface Study {
  /** The variant that did better on the training patients' own held-out folds. */
  served: Variant;
  seconds: number;
  /** One value from each variant's forecast. */
  ask<Value>(
    entity: string,
    asOf: string,
    read: (forecast: Forecast) => Value,
  ): Promise<Record<Variant, Value>>;
}

/** Trains on some patients. The others get the task's type only afterwards, so training cannot read them. */
export async function study(
  store: Store,
  declaration: Omit<TaskDeclaration, 'entityType'>,
  patients: { training: string[]; test: string[] },
): Promise<Study> {
  const entityType = `In ${declaration.name}`;
  const enrol = (ids: string[]) =>
    store.write((transaction) =>
      transaction.describeEntities(ids.map((id) => ({ id, types: [entityType] }))),
    );
  await enrol(patients.training);
  const [task, plainTask] = [true, false].map((latentFactors) =>
    parseTask({ ...declaration, entityType, latentFactors }),
  );
  const { result: version, seconds } = await timed(() => trainVersion(store, task));
  const plainVersion = await trainVersion(store, plainTask);
  await enrol(patients.test);

  function serving(task: Task, { contents, ...rest }: typeof version, method: Method) {
    const live = {
      ...rest,
      contents: { ...contents, model: { ...contents.model, method } },
      isErased: () => false,
    };
    const inference = { current: () => Promise.resolve(undefined), line: () => Promise.resolve(live) };
    return (entity: string, asOf: string) => forecast({ store, inference }, { task }, entity, asOf);
  }
  const variants = [
    serving(task, version, 'recurrent'),
    serving(task, version, 'linear'),
    serving(plainTask, plainVersion, 'recurrent'),
  ];
  return {
    served: version.contents.model.method,
    seconds,
    async ask(entity, asOf, read) {
      const forecasts = await Promise.all(variants.map((ask) => ask(entity, asOf)));
      return Object.fromEntries(VARIANTS.map((name, at) => [name, read(forecasts[at])])) as Record<
        Variant,
        ReturnType<typeof read>
      >;
    },
  };
}

export const trainingTime = (seconds: number): Figure => ({
  name: 'Seconds to train, on one core',
  value: seconds,
  atMost: 180,
});
