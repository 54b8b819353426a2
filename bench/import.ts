import { join } from 'node:path';
import { once } from '../knowledge/once.js';
import { neo4jEnvironment, startNeo4j } from '../scripts/neo4j-server.js';
import type { Neo4jSettings } from '../store/open-store.js';
import { fileOf } from './data.js';
import { type Figure, type Topic } from './figure.js';
import { formatSuites } from './format-suites.js';
import { generateGraph, saveTriples } from './generated-graph.js';
import { loadCsv } from './load-csv.js';
import { Workspace } from './workspace.js';

const MILLION = 1_000_000;
/** Loaded first and not timed, while Java compiles the hot code. It shares no entity with the timed graph. */
const warmUp = generateGraph(100_000, 'warm');

type Destination = 'SQLite' | 'Neo4j';

/** Each load has a server of its own, so that neither finds the other's graph or its freed space. */
async function withNeo4j<Result>(work: (settings: Neo4jSettings) => Promise<Result>): Promise<Result> {
  const server = await startNeo4j({ heap: '2g', pageCache: '4g' });
  return work(server.settings).finally(() => server.stop());
}

async function importInto(destination: Destination, fileIn: (folder: string) => Promise<string> | string) {
  async function load(workspace: Workspace) {
    const { stdout, ...cost } = await workspace.run('import', await fileIn(workspace.home));
    return { ...cost, added: Number(/(\d+) added/.exec(stdout)![1]) };
  }
  if (destination === 'SQLite') return load(new Workspace());
  return withNeo4j(async (settings) => {
    const workspace = new Workspace(neo4jEnvironment(settings));
    await workspace.run('import', await saveTriples(join(workspace.home, 'warm.tsv'), warmUp));
    return load(workspace);
  });
}

async function importGenerated(destination: Destination, size: number, name = 'graph.tsv') {
  const result = await importInto(destination, (folder) =>
    saveTriples(join(folder, name), generateGraph(size)),
  );
  if (result.added !== size) throw new Error(`Surmise added ${result.added} of ${size} triples`);
  return result;
}

function timeLoadCsv(size: number): Promise<number> {
  return withNeo4j(async (settings) => {
    await loadCsv(settings, warmUp);
    const { seconds, added } = await loadCsv(settings, generateGraph(size));
    if (added !== size) throw new Error(`LOAD CSV added ${added} of ${size} triples`);
    return seconds;
  });
}

function costs({ seconds, megabytes }: { seconds: number; megabytes: number }): Figure[] {
  return [
    { name: 'Seconds', value: seconds },
    { name: 'Peak memory, MB', value: megabytes, atMost: 1000 },
  ];
}

function partsFor(destination: Destination): Topic {
  const [one, ten] = [1, 10].map((millions) => once(() => importGenerated(destination, millions * MILLION)));
  async function againstLoadCsv(ours: typeof one): Promise<Figure[]> {
    const { seconds, added } = await ours();
    const theirs = await timeLoadCsv(added);
    return [
      { name: 'LOAD CSV, seconds', value: theirs },
      { name: 'Times as fast as LOAD CSV', value: theirs / seconds, atLeast: 2 },
    ];
  }
  return {
    [`FB15k-237 into ${destination}`]: async () =>
      costs(await importInto(destination, () => fileOf('fb15k-237', 'train'))),
    [`one million into ${destination}`]: async () => costs(await one()),
    ...(destination === 'Neo4j' && { 'one million against LOAD CSV': () => againstLoadCsv(one) }),
    [`ten million into ${destination}`]: async () => [
      ...costs(await ten()),
      // Sorting and indexing take n log n.
      {
        name: 'Time for each triple, over that of the smaller graph',
        value: (await ten()).seconds / (10 * (await one()).seconds),
        atMost: 1.3,
      },
    ],
    ...(destination === 'Neo4j' && { 'ten million against LOAD CSV': () => againstLoadCsv(ten) }),
  };
}

export const importing: Topic = {
  ...formatSuites,
  ...partsFor('SQLite'),
  'one million N-Triples into SQLite': async () =>
    costs(await importGenerated('SQLite', MILLION, 'graph.nt')),
  ...partsFor('Neo4j'),
};
