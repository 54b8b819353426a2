import { admission, nextPrescription } from '../examples/clinic-tasks.js';
import { generateVisits } from '../examples/clinic-visits.js';
import { generateClinic } from '../examples/clinic.js';
import { liveVersion, loadVersion } from '../jobs/model-registry.js';
import { declareTasks } from '../knowledge/decisions/declared-tasks.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import type { Predicate } from '../store/records.js';
import type { Store } from '../store/store.js';
import { openKnowledge } from './open-knowledge.js';
import { answerTable } from './print-answers.js';
import { findingsLine } from './print-runs.js';
import { count } from './print.js';
import { runNow } from './run-jobs.js';
import type { Settings } from './settings.js';

const SOURCE = 'demo clinic';
const QUERY = `{
  facts(subject: "jack", predicate: "hasDisease", first: 3) {
    nodes { object { label } origin probability evidence(first: 1) { summary } }
  }
}`;

/** Imports the clinic, trains, scans, and prints the answer to the question about Jack. */
export async function showClinic(store: Store, settings: Settings): Promise<void> {
  const [facts] = await store.pages([{ direction: 'out', limit: 100 }]);
  const [visits] = await store.episodePages([{ limit: 100 }]);
  const stated = [...facts, ...visits];
  if (
    stated.length > 0 &&
    !stated.some(({ provenance }) => provenance.some(({ source }) => source === SOURCE))
  ) {
    const remedy =
      settings.store.kind === 'sqlite' ? 'Set SURMISE_HOME to another folder' : 'Use an empty Neo4j database';
    throw new Error(`The demo would mix its made-up clinic with the graph that is already there. ${remedy}`);
  }
  const clinic = generateClinic();
  // The folder may belong to a graph in another store, whose servers would take the clinic's model up.
  if (await servesAnotherGraph(settings.modelsFolder, clinic.predicates))
    throw new Error(
      `The demo would replace the model of another graph in ${settings.modelsFolder}. Set SURMISE_HOME to another folder`,
    );
  const { predicates, episodes } = generateVisits(clinic);
  await importGraph(
    store,
    { ...clinic, predicates: [...clinic.predicates, ...predicates], episodes },
    SOURCE,
  );
  console.error(
    `Imported a made-up clinic of ${count(clinic.facts.length, 'fact')} and ${count(episodes.length, 'episode')}`,
  );
  await declareTasks({ store }, [nextPrescription, admission]);
  const run = await runNow(store, 'train-and-scan', { isUrgent: true });
  console.error(`Trained model ${run.version}\n${findingsLine(run)}`);
  const answer = await answerTable(await openKnowledge(store, settings), 'jack', 'hasDisease', 3);
  console.log(`\nWhat disease does Jack likely have?\n\n${QUERY}\n\n${answer}\n`);
}

async function servesAnotherGraph(modelsFolder: string, predicates: Predicate[]): Promise<boolean> {
  const live = await liveVersion(modelsFolder);
  if (!live) return false;
  const { names } = await loadVersion(modelsFolder, live.version);
  const known = new Set([...names.links, ...names.attributes.map(({ predicate }) => predicate)]);
  return !predicates.every(({ id }) => known.has(id));
}
