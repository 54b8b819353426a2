import { promoteVersion } from '../../jobs/manage-models.js';
import { lineFolder, newVersionName, saveLineVersion } from '../../jobs/model-registry.js';
import { declareTasks, lineOf } from '../../knowledge/decisions/declared-tasks.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Episode } from '../../store/records.js';
import { SET, timeTopTens } from '../api.js';
import { type Figure, quantile, timed } from '../figure.js';
import { ask } from '../graphql-client.js';
import { trainedWithValid } from '../trained.js';
import { Workspace } from '../workspace.js';
import { death, importPbcseq } from './pbcseq.js';
import { csvRows, dateOf, trainVersion } from './study.js';

const LONG_VISITS = 300;
const CURVE = 'prognosis { risk curve { days survival } }';
const GROUNDS = `${CURVE} influences { predicate { id } effect } similar { entity { id } }`;

export async function cost(): Promise<Figure[]> {
  const forecasts = await timeForecasts();
  const topTen = (await timeTopTens((await trainedWithValid(SET)).workspace)).median;
  return [
    { name: `Top 10 on ${SET} over HTTP, median ms`, value: topTen },
    ...forecasts.map(({ name, median, isRequired }) => ({
      name: `${name}, in top-10 queries`,
      value: median / topTen,
      atMost: isRequired ? 5 : undefined,
      note: `${median.toFixed(1)} ms`,
    })),
  ];
}

/** Over HTTP, always with all five recurrent networks, which is the dearest case. */
async function timeForecasts() {
  const workspace = await importPbcseq(new Workspace());
  const rows = csvRows('pbcseq', 'pbcseq');
  await workspace.withStore(async (store, { modelsFolder }) => {
    const [task] = await declareTasks({ store }, [{ ...death, entityType: 'Patient' }]);
    const trained = { ...(await trainVersion(store, task)), version: newVersionName() };
    trained.contents.model.method = 'recurrent';
    await saveLineVersion(lineFolder(modelsFolder, lineOf(task)), trained);
    await promoteVersion({ store, modelsFolder }, trained.version);

    const visits = (subject: string, count: number, columns: string[]) =>
      rows.slice(0, count).flatMap((row, visit) =>
        columns
          .filter((column) => row[column])
          .map((predicate): Episode => {
            const start = dateOf(10 * visit);
            return {
              subject,
              predicate,
              object: { text: row[predicate], datatype: 'decimal' },
              start,
              end: start,
            };
          }),
      );
    const episodes = [
      ...visits('short', 6, death.sequence),
      ...visits('long', LONG_VISITS, ['bili', 'albumin', 'protime']),
      ...visits('wide', LONG_VISITS, death.sequence),
    ];
    const entities = ['short', 'long', 'wide'].map((id) => ({ id, types: ['Patient'] }));
    await importGraph(store, { entities, predicates: [], facts: [], episodes }, 'bench');
  });

  const server = await workspace.serve();
  async function median(entity: string, fields: string, count: number): Promise<number> {
    const query = `query ($entity: ID!, $asOf: String) { forecast(task: "death", entity: $entity, asOf: $asOf) { status ${fields} } }`;
    const milliseconds: number[] = [];
    for (let at = 0; at < count; at++) {
      const { result, seconds } = await timed(() =>
        ask<{ forecast: { status: string } }>(server.url, query, {
          entity,
          asOf: dateOf(10 * LONG_VISITS + at),
        }),
      );
      if (result.forecast.status !== 'OK')
        throw new Error(`The forecast for ${entity} is ${result.forecast.status}`);
      milliseconds.push(1000 * seconds);
    }
    // The first half is while Node compiles the hot code.
    return quantile(milliseconds.slice(count / 2), 0.5);
  }
  try {
    return [
      {
        name: 'A curve from 6 visits of 12 values',
        median: await median('short', CURVE, 600),
        isRequired: true,
      },
      {
        name: `A curve from ${LONG_VISITS} visits of 3 values`,
        median: await median('long', CURVE, 100),
        isRequired: true,
      },
      {
        name: `A curve from ${LONG_VISITS} visits of 12 values`,
        median: await median('wide', CURVE, 100),
        isRequired: true,
      },
      { name: 'With influences and similar patients, 6 visits', median: await median('short', GROUNDS, 100) },
      { name: `With those, ${LONG_VISITS} visits of 12 values`, median: await median('wide', GROUNDS, 20) },
    ];
  } finally {
    await server.stop();
  }
}
