import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { neo4jEnvironment, startNeo4j } from '../scripts/neo4j-server.js';
import { DAY, dayOf } from '../store/episodes/time.js';
import { fileOf, rowsOf } from './data.js';
import { type Figure, quantile, timed, type Topic } from './figure.js';
import { ask } from './graphql-client.js';
import { Workspace } from './workspace.js';

const SET = 'icews14';
const SPLITS = ['train', 'valid', 'test'];
const HUB_EPISODES = 100_000;
const HUB_DAYS = 2000;

const PAGE = 'nodes { subject { id } predicate { id } object { id } start end }';
const SERIES = 'periods series { predicate { id } counts }';
/** Each is asked this many times, and the first half is not counted. `$id` and `$day` are from a random episode. */
const QUESTIONS: Record<string, [times: number, query: string]> = {
  'a page of 20 from a timeline': [
    300,
    `query ($id: ID) { episodes(entity: $id, newestFirst: true) { ${PAGE} } }`,
  ],
  'the same, from a date in a hub': [
    300,
    `query ($hubDay: String) { episodes(entity: "hub", from: $hubDay) { ${PAGE} } }`,
  ],
  'the same, of a rare predicate in a hub': [
    40,
    `{ episodes(entity: "hub", predicate: "rare") { ${PAGE} } }`,
  ],
  'facts as of a day': [
    300,
    'query ($id: ID, $day: String) { facts(subject: $id, asOf: $day, origin: [STORED]) { nodes { object { id } } } }',
  ],
  'monthly trends of the whole graph': [40, `{ trends(from: "2014", to: "2014") { ${SERIES} } }`],
  'monthly trends of an entity': [100, `query ($id: ID) { trends(entity: $id) { ${SERIES} } }`],
  'monthly trends of a hub': [4, `{ trends(entity: "hub") { ${SERIES} } }`],
};

const hubDay = (index: number) => dayOf((index % HUB_DAYS) * DAY);

async function measure(store: string, workspace: Workspace): Promise<Figure[]> {
  const importing = await workspace.run('import', ...SPLITS.map((split) => fileOf(SET, split)));
  const figures: Figure[] = [{ name: `${store}: seconds to import ICEWS14`, value: importing.seconds }];

  const hub = join(workspace.home, 'hub.tsv');
  const rowAt = (index: number) =>
    `p${index % 4999}\t${index % 5000 ? 'visited' : 'rare'}\thub\t${hubDay(index)}\n`;
  writeFileSync(hub, Array.from({ length: HUB_EPISODES }, (_, index) => rowAt(index)).join(''));
  await workspace.run('import', hub);

  const rows = rowsOf(SET, 'test');
  const server = await workspace.serve();
  try {
    for (const [name, [times, query]] of Object.entries(QUESTIONS)) {
      const milliseconds: number[] = [];
      for (const [index, [id, , , day]] of rows.slice(0, times).entries()) {
        const { seconds } = await timed(() =>
          ask(server.url, query, { id, day, hubDay: hubDay(index * 37) }),
        );
        if (index >= times / 2) milliseconds.push(1000 * seconds);
      }
      const note = `p95 ${quantile(milliseconds, 0.95).toFixed(1)}`;
      figures.push({ name: `${store}: ${name}, median ms`, value: quantile(milliseconds, 0.5), note });
    }
  } finally {
    await server.stop();
  }
  return figures;
}

export const timelines: Topic = {
  'episodes on SQLite': () => measure('SQLite', new Workspace()),

  async 'episodes on Neo4j'() {
    const neo4j = await startNeo4j();
    try {
      return await measure('Neo4j', new Workspace(neo4jEnvironment(neo4j.settings)));
    } finally {
      await neo4j.stop();
    }
  },
};
