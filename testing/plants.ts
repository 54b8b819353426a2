import { LIGHT_TRAINING } from '../cli/testing/background.js';
import { openSurmise } from '../index.js';

/** The cookbook's graph, in the database that these variables name. It trains in a few seconds. */
export async function openPlants(env: Record<string, string>) {
  const graph = await openSurmise({ home: env.SURMISE_HOME, settings: { ...env, ...LIGHT_TRAINING } });
  await graph.import('examples/cookbook/facts.tsv', {
    labels: ['examples/cookbook/labels.tsv'],
    types: ['examples/cookbook/types.tsv'],
  });
  return graph;
}
