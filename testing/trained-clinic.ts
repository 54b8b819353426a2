import { generateClinic } from '../examples/clinic.js';
import { publishVersion } from '../jobs/model-registry.js';
import { scan } from '../jobs/scan.js';
import { train } from '../jobs/train.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { openStore } from '../store/open-store.js';

export const SOURCE = 'clinic.tsv';
export const clinic = generateClinic();

/** Trains and scans in a store of its own. The model and the findings suit any store that holds the clinic. */
export async function trainClinic(folder: string) {
  const store = await openStore({ kind: 'sqlite', path: `${folder}/graph.db` });
  try {
    await importGraph(store, clinic, SOURCE);
    const version = await train(store);
    await publishVersion(folder, version);
    return { modelsFolder: folder, findings: await scan(store, version) };
  } finally {
    await store.close();
  }
}
