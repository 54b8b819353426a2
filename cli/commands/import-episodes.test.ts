import { expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collect } from '../../store/testing/examples.js';
import { emptyDatabases } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

async function start(file: string, TZ = 'UTC') {
  const { home, env, store } = await openEmpty();
  writeFileSync(join(home, 'visits.csv'), file);
  return {
    store,
    surmise: (...args: string[]) => runCli({ ...env, TZ }, ...args),
    read: (name: string) => readFileSync(join(home, name), 'utf8'),
  };
}

const visits = `subject;predicate;object;start;end
jack;stayedAt;ward;03/04/2020 23:30;25/04/2020
jack;takes;insulin;2020-04-04T00:15:00+14:00;
jack;weighed;"61"^^integer;2020-04-04;2020-04-04
jack;weighed;"061"^^integer;4 April 2020;4 April 2020
jack;stayedAt;home;2020-05-02;2020-05-01
jack;stayedAt;home;soon;
`;
const exported = `subject	predicate	object	start	end
jack	weighed	"61"^^integer	2020-04-04	2020-04-04
jack	takes	insulin	2020-04-04T00:15:00+14:00	
jack	stayedAt	ward	2020-04-03T23:30:00	2020-04-25
`;

test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])(
  'every row is accounted for, and alike in %s',
  async (zone) => {
    const { surmise, read, store } = await start(visits, zone);
    expect(await surmise('import', 'visits.csv')).toMatchObject({
      status: 2,
      stdout: 'visits.csv: 6 rows read, 3 added, 1 already present, 2 rejected\n',
      stderr: expect.stringMatching(
        /^visits.csv:6: The end, 2020-05-01, is before.*\nvisits.csv:7: "soon" is not a time/,
      ),
    });
    expect(await surmise('export', '--episodes', 'out.tsv')).toMatchObject({ status: 0, stdout: '' });
    expect(read('out.tsv')).toBe(exported);
    const [from, to] = ['2020-04-03T23:29:59.999Z', '2020-04-03T23:30:00Z'].map(Date.parse);
    const pages = await store.episodePages([from, to].map((to) => ({ object: 'ward', to, limit: 1 })));
    expect(pages.map(({ length }) => length)).toEqual([0, 1]);
  },
);

test('JSON Lines and backups hold episodes, and a table of facts says that it does not', async () => {
  const { surmise } = await start(exported);
  await surmise('import', 'visits.csv');
  expect((await surmise('export')).stderr).toContain('Add --episodes');
  await surmise('export', 'all.jsonl');
  expect((await surmise('import', 'all.jsonl', '--dry-run')).stdout).toContain(
    '3 records read, 0 added, 3 already present',
  );
  expect((await surmise('backup', 'graph.backup')).stdout).toContain('0 facts, 3 episodes');
});

test('an import says that it took rows for episodes, unless it was told what to do', async () => {
  const { surmise, store } = await start('subject,predicate,object,timestamp\na,knows,b,2020-01-31\n');
  expect((await surmise('import', 'visits.csv', '--dry-run')).stderr).toMatch(
    /^visits.csv: read 1 row with a time as episodes, not as facts.*--timeless\n$/,
  );
  for (const options of [['--time-column', 'timestamp', '--dry-run'], ['--timeless']])
    expect(await surmise('import', 'visits.csv', ...options)).toMatchObject({ status: 0, stderr: '' });
  expect(await collect(store.allStatements())).toMatchObject([{ object: 'b' }]);
  expect(await collect(store.allEpisodes())).toEqual([]);
});

test('an ambiguous date stops the import before it writes, until an order is given', async () => {
  const { surmise, store } = await start('a,saw,b,2020-01-31\na,saw,b,03/04/2020\n');
  expect(await surmise('import', 'visits.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/visits.csv:2: "03\/04\/2020" is ambiguous.*--dates dmy/),
  });
  expect((await surmise('import', 'visits.csv', '--refuted')).stderr).toContain(
    'An episode cannot be refuted',
  );
  expect(await collect(store.allEpisodes())).toEqual([]);
  await surmise('import', 'visits.csv', '--dates', 'mdy');
  expect(await collect(store.allEpisodes())).toMatchObject([
    { start: '2020-01-31' },
    { start: '2020-03-04' },
  ]);
});
