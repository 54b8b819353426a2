import { cp } from 'node:fs/promises';
import { neo4jEnvironment, startNeo4j } from '../scripts/neo4j-server.js';
import { fileOf, linksOf } from './data.js';
import { quantile, timed, type Topic } from './figure.js';
import { topTen } from './graphql-client.js';
import { trainedWithValid } from './trained.js';
import { Workspace } from './workspace.js';

export const SET = 'fb15k-237';
/** No question is asked twice. */
export const QUESTIONS = 1000;
/** Asked first and not counted, while Node compiles the hot code. */
const WARM_UP = 3000;

export async function timeTopTens(workspace: Workspace) {
  const all = linksOf(SET, 'test').map(({ subject, predicate, object }, i) =>
    i % 2 ? { subject, predicate } : { predicate, object },
  );
  const questions = [...new Map(all.map((question) => [JSON.stringify(question), question])).values()];
  const { result: server, seconds: startUp } = await timed(() => workspace.serve());
  const milliseconds: number[] = [];
  for (const question of questions.slice(0, WARM_UP + QUESTIONS)) {
    milliseconds.push(1000 * (await timed(() => topTen(server.url, question))).seconds);
  }
  const { megabytes } = await server.stop();
  const measured = milliseconds.slice(WARM_UP);
  return { median: quantile(measured, 0.5), p95: quantile(measured, 0.95), startUp, megabytes };
}

export const api: Topic = {
  async 'top 10 on SQLite'() {
    const { workspace, importing } = await trainedWithValid(SET);
    const ours = await timeTopTens(workspace);
    return [
      { name: 'SQLite: seconds to import', value: importing.seconds },
      { name: 'SQLite: seconds until the server is ready', value: ours.startUp },
      { name: 'SQLite: top 10 over HTTP, median ms', value: ours.median, note: `p95 ${ours.p95.toFixed(1)}` },
      { name: 'Peak memory of serve, MB', value: ours.megabytes, atMost: 500 },
    ];
  },

  async 'top 10 on Neo4j'() {
    const { settings } = (await trainedWithValid(SET)).workspace;
    const neo4j = await startNeo4j();
    try {
      const workspace = new Workspace(neo4jEnvironment(neo4j.settings));
      const importing = await workspace.run('import', fileOf(SET, 'train'));
      await cp(settings.modelsFolder, workspace.settings.modelsFolder, { recursive: true });
      const ours = await timeTopTens(workspace);
      return [
        { name: 'Neo4j: seconds to import', value: importing.seconds },
        { name: 'Neo4j: seconds until the server is ready', value: ours.startUp },
        {
          name: 'Neo4j: top 10 over HTTP, median ms',
          value: ours.median,
          note: `p95 ${ours.p95.toFixed(1)}`,
        },
      ];
    } finally {
      await neo4j.stop();
    }
  },
};
