// The clinic is the costliest thing that the tests train. So the first suite to ask runs `surmise demo`, and all share
// what it left.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runInBackground, until } from '../cli/testing/background.js';
import { generateClinic } from '../examples/clinic.js';
import { loadCurrentVersion, publishVersion } from '../jobs/model-registry.js';
import type { Findings } from '../knowledge/inference/findings.js';
import type { Link } from '../knowledge/inference/predictor.js';
import { suggestionShelf } from '../knowledge/review/dossier.js';
import { openStore } from '../store/open-store.js';
import { flagShelf } from '../store/shelves.js';

export const SOURCE = 'clinic.tsv';
export const clinic = generateClinic();

export interface TrainedClinic {
  /** The demo's standard output. */
  printed: string;
  /** What its server answered to the query that it printed, with the model's version added. */
  reply: unknown;
  /** Holds the facts' model alone, and is not to be changed. It suits any store that holds the clinic. */
  modelsFolder: string;
  /** Of the doubts, only those that were flagged. */
  findings: Findings;
}

export async function trainedClinic(): Promise<TrainedClinic> {
  const home = join(process.env.SURMISE_TEST_SHARED_FOLDER!, 'demo');
  const path = join(home, 'outcome.json');
  const isFirst = await mkdir(home).then(
    () => true,
    () => false,
  );
  if (isFirst) {
    const outcome = await train(home).catch((error: Error) => ({ failure: error.message }));
    await writeFile(`${path}.partial`, JSON.stringify(outcome));
    await rename(`${path}.partial`, path);
  }
  await until(() => existsSync(path));
  const outcome = JSON.parse(await readFile(path, 'utf8')) as TrainedClinic | { failure: string };
  if ('failure' in outcome) throw new Error(`The demo failed. ${outcome.failure}`);
  return outcome;
}

async function train(home: string): Promise<TrainedClinic> {
  const { printed, reply } = await runDemo(home);
  const model = await loadCurrentVersion(join(home, 'models'));
  const modelsFolder = join(home, 'facts-model');
  await publishVersion(modelsFolder, model);
  return { printed, reply, modelsFolder, findings: await readFindings(home, model.version) };
}

async function runDemo(home: string) {
  const demo = runInBackground({ SURMISE_HOME: home, SURMISE_SCHEDULE: 'off' }, 'demo', '--port', '0');
  let printed = '';
  for await (const chunk of demo.child.stdout.iterator({ destroyOnReturn: false }))
    if (/http\S+\n/.test((printed += String(chunk)))) break;
  const url = /http\S+\/graphql/.exec(printed);
  if (!url) throw new Error(printed + demo.log());

  await using _ = demo;
  const response = await fetch(url[0], {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: /^\{.*^\}/ms.exec(printed)![0].replace('{', '{ model { version }') }),
  });
  return { printed, reply: (await response.json()) as unknown };
}

async function readFindings(home: string, modelVersion: string): Promise<Findings> {
  const store = await openStore({ kind: 'sqlite', path: join(home, 'graph.db') });
  const limit = clinic.facts.length;
  try {
    const suggestions = await store.notePage(suggestionShelf, { having: { from: 'facts' }, limit });
    return {
      modelVersion,
      doubts: await store.notePage(flagShelf, { limit }),
      suggestions: suggestions.map(({ triple, probability }) => ({
        ...(triple as Link),
        probability,
        provisional: false,
      })),
    };
  } finally {
    await store.close();
  }
}
