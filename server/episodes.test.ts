import { expect, jest, test } from '@jest/globals';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { describeEachStore } from '../testing/stores.js';
import { seedClinic } from './testing/small-clinic.js';
import { type TestApi, useTestApi } from './testing/test-api.js';

interface Node {
  object: { id: string } | null;
  value: { text: string } | null;
  start: string;
  end: string | null;
}
type Page<Item> = { nodes: Item[]; pageInfo: { hasNextPage: boolean; endCursor: string } };

const FIELDS = 'object { id } value { text } start end';
const ADD = `mutation ($episodes: [EpisodeInput!]!) { addEpisodes(episodes: $episodes) { ${FIELDS} origin sources { name } } }`;
const line = ({ object, value, start, end }: Node) =>
  `${object?.id ?? value?.text} ${start}${end === start ? '' : `..${end ?? ''}`}`;

const flu = { subject: 'jack', predicate: 'hasDisease', object: 'influenza' };
const history = [
  { ...flu, start: '31 Jan 2020', end: '2020-02-09' },
  { subject: 'jack', predicate: 'takes', object: 'insulin', start: '2019', source: 'pharmacy' },
  { subject: 'jack', predicate: 'temperature', value: 39.5, time: '2020-02-01T09:30:00+02:00' },
  { subject: 'mary', predicate: 'visited', object: 'jack', time: '2020-04-02' },
];
const lines = [
  'insulin 2019..',
  'influenza 2020-01-31..2020-02-09',
  '39.5 2020-02-01T09:30:00+02:00',
  'jack 2020-04-02',
];

describeEachStore('episodes over HTTP', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, (started) => (api = started));

  const add = (...episodes: object[]) => api.ask<{ addEpisodes: Node[] }>(ADD, { episodes });

  /** Follows a list to its end, two at a time. */
  async function all<Item>(field: string, filters: string, fields: string): Promise<Item[]> {
    const items: Item[] = [];
    for (let after: string | undefined; ;) {
      const query = `query ($after: String) { page: ${field}(${filters} first: 2, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } } }`;
      const { page } = await api.ask<{ page: Page<Item> }>(query, { after });
      items.push(...page.nodes);
      if (!page.pageInfo.hasNextPage) return items;
      after = page.pageInfo.endCursor;
    }
  }
  const timeline = async (filters = '') =>
    (await all<Node>('episodes', `entity: "jack", ${filters}`, FIELDS)).map(line);

  test('a timeline is in time order, and filters by predicate, side and period', async () => {
    expect((await add(...history)).addEpisodes[1]).toMatchObject({
      origin: 'STORED',
      sources: [{ name: 'pharmacy' }],
    });
    expect(await timeline()).toEqual(lines);
    expect(await timeline('newestFirst: true')).toEqual(lines.toReversed());
    expect(await timeline('predicate: "takes"')).toEqual([lines[0]]);
    expect(await timeline('from: "2020-02-09T23:59:00Z", to: "March 2020"')).toEqual(lines.slice(0, 2));
    expect(await timeline('from: "2020-02-10"')).toEqual([lines[0], lines[3]]);
    expect(
      await api.ask(`{
        entity(id: "jack") { timeline(direction: IN) { nodes { subject { id } } } }
        episodes(entity: "nobody") { outcome }
        search(text: "insulin") { id }
      }`),
    ).toEqual({
      entity: { timeline: { nodes: [{ subject: { id: 'mary' } }] } },
      episodes: { outcome: 'UNKNOWN_ENTITY' },
      search: [{ id: 'insulin' }],
    });
  });

  test('a bad input or argument is named, and its batch is not written', async () => {
    for (const [times, message] of [
      [{ time: '03/04/2020' }, 'are ambiguous'],
      [{ start: '2020-02-01', end: '2020-01-31' }, 'is before the start'],
      [{ time: '2020', end: '2021' }, 'either a time'],
      [{}, 'either a time'],
    ] as const) {
      const refusal = await api.refusal(ADD, { episodes: [history[0], { ...flu, ...times }] });
      expect(refusal.message).toMatch(new RegExp(`^Input at index 1: .*${message}`));
    }
    expect(await timeline()).toEqual([]);
    expect((await api.refusal('{ episodes(from: "2021", to: "2020") { outcome } }')).message).toContain(
      'before from',
    );
    expect((await api.refusal('{ facts(asOf: "then") { outcome } }')).message).toMatch(
      /^asOf: "then" is not a time/,
    );
    expect(await api.refusal('{ trends(from: "1900", to: "2020", grain: DAY) { periods } }')).toMatchObject({
      limit: 'trend',
    });
  });

  test('facts as of a date are the episodes that hold then, the timeless facts, and the other predictions', async () => {
    await seedClinic(api);
    await add(
      ...history,
      { ...flu, object: 'gout', time: '2020-02-09' },
      { ...flu, object: 'mumps', start: '2020-02' },
    );
    type Fact = { object: { id: string }; origin: string; episode: object | null };
    const diseases = async (asOf: string) =>
      (
        await all<Fact>(
          'facts',
          `subject: "jack", predicate: "hasDisease", ${asOf}`,
          'object { id } origin episode { start }',
        )
      ).map(({ object, origin, episode }) => object.id + (episode ? '@' : origin === 'STORED' ? '' : '?'));
    expect(await diseases('')).toEqual(['asthma', 'influenza?', 'cold?']);
    expect(await diseases('asOf: "2020-01-30"')).toEqual(['asthma', 'influenza?', 'cold?']);
    expect(await diseases('asOf: "2020-02-09"')).toEqual([
      'influenza@',
      'mumps@',
      'gout@',
      'asthma',
      'cold?',
    ]);
    expect(await diseases('asOf: "2020-02-10", origin: [STORED]')).toEqual(['mumps@', 'asthma']);

    // A hub may have a million, so a page that ends before the predictions must not read them all.
    const reads = jest.spyOn(api.store, 'episodePages');
    await api.ask('{ facts(subject: "jack", predicate: "hasDisease", asOf: "2020", first: 1) { outcome } }');
    expect(reads.mock.calls.flat(2).map(({ limit }) => limit)).toEqual([2]);
  });

  test('trends count starts, with empty periods kept', async () => {
    await add(
      ...history,
      { ...flu, subject: 'mary', time: '2020-02-02' },
      { ...flu, subject: 'mary', time: '2020-02-03' },
    );
    async function trends(filters: string) {
      type Trends = { periods: string[]; series: { predicate: { id: string }; counts: number[] }[] };
      const { trends } = await api.ask<{ trends: Trends }>(
        `{ trends(${filters}) { periods series { predicate { id } counts } } }`,
      );
      return [
        trends.periods.join(),
        ...trends.series.map(({ predicate, counts }) => `${predicate.id} ${counts.join()}`),
      ];
    }
    expect(await trends('from: "2020", first: 2')).toEqual([
      '2020-01-01,2020-02-01,2020-03-01,2020-04-01',
      'hasDisease 1,2,0,0',
      'temperature 0,1,0,0',
    ]);
    expect(await trends('predicate: "hasDisease", grain: WEEK')).toEqual([
      '2020-01-27,2020-02-03',
      'hasDisease 2,1',
    ]);
    expect(await trends('entity: "mary", grain: QUARTER')).toEqual([
      '2020-01-01,2020-04-01',
      'hasDisease 2,0',
      'visited 0,1',
    ]);
    for (const scope of ['', 'object: "influenza"'])
      expect(await trends(`${scope} from: "2020-02-02", to: "2020-02-02", grain: DAY`)).toEqual([
        '2020-02-02',
        'hasDisease 1',
      ]);
    expect(await trends('entity: "nobody"')).toEqual(['']);
  });

  test('an end closes an open interval, and removing it is audited and leaves nothing', async () => {
    const closed = { ...flu, start: '2020-01-31', end: '2020-01-31' };
    await add({ ...closed, end: null });
    await add(closed);
    expect(await timeline()).toEqual(['influenza 2020-01-31']);
    const REMOVE =
      'mutation ($episodes: [EpisodeInput!]!) { removeEpisodes(episodes: $episodes) { origin } }';
    expect(await api.ask(REMOVE, { episodes: [closed, closed, history[1]] })).toEqual({
      removeEpisodes: [{ origin: 'UNKNOWN' }],
    });
    expect(await timeline()).toEqual([]);
    expect(await api.ask('{ auditTrail { nodes { action episode { start } } } }')).toEqual({
      auditTrail: { nodes: [{ action: 'REMOVE_EPISODE', episode: { start: '2020-01-31' } }] },
    });
  });

  test('reverting an import keeps what others gave and reopens what it closed, and erasure reaches what is set aside', async () => {
    const episodes = [
      { subject: 'jack', predicate: 'takes', object: 'insulin', start: '2019', end: '2021' },
      { ...flu, start: '2020-01-31', end: '2020-02-09' },
    ];
    await add(...history);
    await importGraph(api.store, { entities: [], predicates: [], facts: [], episodes }, 'update');
    const closed = lines.with(0, 'insulin 2019..2021');
    const act = async (action: string) =>
      (
        await api.ask<{ done: object }>(
          `mutation { done: ${action}Import(id: "update", steward: "ada") { episodes revertedEpisodes reverted } }`,
        )
      ).done;

    expect(await timeline()).toEqual(closed);
    expect(await api.ask('{ previewRevert(id: "update") { removedEpisodes keptEpisodes } }')).toEqual({
      previewRevert: { removedEpisodes: 1, keptEpisodes: 1 },
    });
    expect(await act('revert')).toEqual({ episodes: 0, revertedEpisodes: 2, reverted: true });
    expect(await timeline()).toEqual(lines);
    expect(await act('restore')).toEqual({ episodes: 2, revertedEpisodes: 0, reverted: false });
    expect(await timeline()).toEqual(closed);

    await act('revert');
    expect(
      await api.ask('mutation { eraseEntities(ids: ["insulin"], steward: "ada") { episodes } }'),
    ).toEqual({
      eraseEntities: [{ episodes: 1 }],
    });
    expect(await act('restore')).toEqual({ episodes: 1, revertedEpisodes: 0, reverted: false });
    expect(await timeline()).toEqual(lines.slice(1));
  });
});
