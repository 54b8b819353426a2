import { expect, test } from '@jest/globals';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { textOf } from '../../knowledge/decisions/timeline.js';
import { emptyDatabases } from '../../testing/stores.js';
import { runCli } from '../testing/run-cli.js';

const openEmpty = emptyDatabases();

async function openWith(files: Record<string, string>) {
  const { store, env, home } = await openEmpty();
  for (const [name, text] of Object.entries(files)) await writeFile(join(home, name), text);
  return {
    surmise: (line: string) => runCli(env, ...line.split(' ')),
    stored: async () => {
      const [[facts], [episodes]] = [
        await store.pages([{ direction: 'out', limit: 100 }]),
        await store.episodePages([{ limit: 100 }]),
      ];
      const times = (start: string, end: string | null) => (end === start ? start : `${start} to ${end}`);
      return [
        ...facts.map(({ subject, predicate, object }) => `${subject} ${predicate} ${textOf(object)}`),
        ...episodes
          .map(
            ({ subject, predicate, object, start, end }) =>
              `${subject} ${predicate} ${textOf(object)} ${times(start, end)}`,
          )
          .sort(),
      ];
    },
  };
}

const VISITS = 'import visits.csv --id-column id --type Patient --time-column day';

test('A table of visits becomes episodes, with its repeated outcome once, at the end of follow-up', async () => {
  const { surmise, stored } = await openWith({
    'visits.csv':
      'Liver clinic\nID;Futime;status;sex;Day;bili\n1;1.400;2;f;-1;1,5\n\n1;1.400;2;f;31;NA\n2;;0;m;0;2,25\n2;NA;;m;soon;3\n',
  });
  const { status, stderr } = await surmise(
    `${VISITS} --day-zero 2020-01-01 --when status=futime --when sex=always --rename bili=bilirubin`,
  );
  expect(stderr).toContain('visits.csv:6: The futime is missing');
  expect(stderr).toContain('visits.csv:7: The day "soon" is not a count of days');
  expect(status).not.toBe(0);
  expect(await stored()).toEqual([
    '1 sex f',
    '2 sex m',
    '1 bilirubin 1.5 2019-12-31',
    '1 enrolled true 2020-01-01',
    '1 status 2 2023-11-01',
    '2 bilirubin 2.25 2020-01-01',
    '2 enrolled true 2020-01-01',
  ]);
});

test("Times can be dates, intervals, a column's own dates, or fractions of days from each row's own start", async () => {
  const { surmise, stored } = await openWith({
    'conditions.csv':
      'START,STOP,PATIENT,CODE,DIED\n25/03/2020,04/05/2020,a,007,\n01/02/2020,,b,8,03/02/2021\n',
    'cohort.csv': 'id,entry,drug,days,dead\nc,2020-03-01,x,1.5,yes\n',
  });
  await surmise(
    'import conditions.csv --id-column PATIENT --type Patient --start-column START --end-column STOP --when DIED=DIED --column CODE=entity:code/',
  );
  await surmise(
    'import cohort.csv --id-column id --type Patient --day-zero entry --when drug=day-zero --when dead=days',
  );
  expect(await stored()).toEqual([
    'a CODE code/007 2020-03-25 to 2020-05-04',
    'b CODE code/8 2020-02-01 to null',
    'b DIED true 2021-02-03',
    'c dead true 2020-03-02T12:00:00Z',
    'c drug x 2020-03-01T00:00:00Z',
    'c enrolled true 2020-03-01T00:00:00Z',
  ]);
});

test('A table whose times are unclear, or whose timeless column changes, is not imported', async () => {
  const { surmise, stored } = await openWith({ 'visits.csv': 'id,day,age\n1,0,50\n1,400,51\n' });
  expect((await surmise(VISITS)).stderr).toContain('visits.csv:2: The day "0" is a count, not a time');
  expect((await surmise(`${VISITS} --day-zero 2020 --when age=always`)).stderr).toContain(
    'visits.csv:3: The age of 1 differs',
  );
  expect((await surmise(`${VISITS} --day-zero 2020 --when age=birth`)).stderr).toContain(
    'no column named "birth"',
  );
  expect(await stored()).toEqual([]);
});

test('A cohort goes from a table to a served model with three commands', async () => {
  const rows = Array.from({ length: 80 }, (_, id) => [
    id,
    id % 10,
    500 - 40 * (id % 10) + ((id * 37) % 90),
    Number(id % 3 > 0),
  ]);
  const task = {
    name: 'death',
    entityType: 'Patient',
    static: ['nodes'],
    start: 'enrolled',
    target: { endpoint: ['dead'], horizonDays: 365 },
  };
  const { surmise } = await openWith({
    'cohort.csv': ['id,nodes,days,dead', ...rows].join('\n'),
    'task.json': JSON.stringify(task),
    'typo.json': JSON.stringify([task, { ...task, name: 'other', static: ['Nodes'] }]),
    'broken.json': '{ name: death }',
  });
  await surmise('import cohort.csv --id-column id --type Patient --day-zero 2020-01-01 --when dead=days');
  expect((await surmise('tasks add broken.json')).stderr).toContain('broken.json is not JSON');
  expect((await surmise('tasks add typo.json')).stderr).toContain(
    'the predicate "Nodes", which the graph does not have. Did you mean "nodes"?',
  );
  expect((await surmise('tasks add task.json')).stdout).toContain('Declared death.');
  expect(await surmise('train')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/live +task-death/),
  });
  expect((await surmise('tasks')).stdout).toMatch(
    /death +endpoint +80 +53 +\w+ +[-\d.]+ +- +0\.9\d+ +serves/,
  );
  expect(JSON.parse((await surmise('tasks show death')).stdout)).toMatchObject({ static: ['nodes'] });
  await surmise('tasks remove death');
  expect((await surmise('models')).stdout).not.toContain('task-death');
});
