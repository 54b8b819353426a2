import { join } from 'node:path';
import { neo4jEnvironment, startNeo4j } from '../scripts/neo4j-server.js';
import { INTERFACES } from './features/calls.js';
import { clinicInput, type Input, publicInput } from './features/inputs.js';
import { timeFeatures, type Timings } from './features/time-features.js';
import { claimsFile } from './features/upkeep.js';
import type { Figure, Topic } from './figure.js';
import { Workspace } from './workspace.js';

export const features: Topic = {
  'features on the clinic': () => measure(clinicInput()),
  'features on Hetionet and ICEWS14': () => measure(publicInput('hetionet-core', 'icews14')),
};

/** Trains once. A backup then takes the graph, the models and the queues to each store. */
async function measure(input: Input): Promise<Figure[]> {
  const origin = new Workspace();
  await input.fill(origin);
  const [training, scanning] = [await origin.run('train'), await origin.run('scan')];
  await origin.run('claims', 'import', claimsFile(origin.home, input));
  for (const file of input.later) await origin.run('import', file);
  const backup = join(origin.home, 'graph.backup');
  console.log((await origin.run('backup', backup)).stdout);

  const onSqlite = await timeFeatures(new Workspace(), backup, input);
  const neo4j = await startNeo4j();
  try {
    const onNeo4j = await timeFeatures(new Workspace(neo4jEnvironment(neo4j.settings)), backup, input);
    console.log(`${tableOf(onSqlite, onNeo4j)}\n`);
  } finally {
    await neo4j.stop();
  }
  return [
    { name: 'Seconds to train', value: training.seconds },
    { name: 'Seconds to scan', value: scanning.seconds },
  ];
}

/** In Markdown. */
function tableOf(onSqlite: Timings, onNeo4j: Timings): string {
  const rounded = (milliseconds?: number) => Number(milliseconds?.toPrecision(2)).toLocaleString('en');
  const rows = Object.entries(onSqlite).map(([feature, times]) => [
    feature,
    ...INTERFACES.map((way) =>
      way in times ? `${rounded(times[way])} / ${rounded(onNeo4j[feature][way])}` : '',
    ),
  ]);
  const header = ['Median ms, SQLite / Neo4j', ...INTERFACES];
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
