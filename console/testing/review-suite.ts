import { expect, test } from '@jest/globals';
import type { Triple } from '../../store/records.js';
import type { Site } from './clinic-site.js';
import { eventually } from './steward.js';
import { clinic, SOURCE } from '../../testing/trained-clinic.js';

const labels = new Map([...clinic.entities, ...clinic.predicates].map(({ id, label }) => [id, label]));
const textOf = ({ subject, predicate, object }: Triple) =>
  [subject, predicate, object as string].map((id) => labels.get(id)).join(' ');
const misdiagnosis = clinic.errors.find(({ kind }) => kind === 'wrong-diagnosis')!;

export function reviewSuite(site: Site): void {
  test('a short queue leads with the planted errors, explains them and can be filtered', async () => {
    const ada = await site.ready();
    const queue = await ada.queue();
    const planted = clinic.errors.map(textOf);
    expect(queue.slice(0, 5).filter((line) => planted.includes(line)).length).toBeGreaterThanOrEqual(4);
    expect(site.flagCount()).toBeLessThan(0.015 * clinic.facts.length);

    await ada.page.getByLabel('Predicate').selectOption('hasDisease');
    await eventually(async () =>
      expect(await ada.queue()).toEqual(queue.filter((line) => line.includes('has disease'))),
    );
    await ada.pick('Entity', misdiagnosis.subject);
    await eventually(async () => expect(await ada.queue()).toEqual([textOf(misdiagnosis)]));

    const details = ada.region('Details');
    const truth = clinic.facts
      .concat(clinic.hidden)
      .find(
        ({ subject, predicate, object }) =>
          subject === misdiagnosis.subject && predicate === 'hasDisease' && object !== misdiagnosis.object,
      )!;
    expect(await details.locator('.reason').textContent()).toContain(textOf(truth));
    expect(await details.getByRole('figure').innerText()).toMatch(/\d+ of [\d,]+ /);
    expect(await details.getByRole('list', { name: 'Replacements' }).textContent()).toContain(textOf(truth));

    await details.getByRole('link', { name: SOURCE }).click();
    await eventually(async () => expect(await ada.page.getByLabel('Source').inputValue()).toBe(SOURCE));
    await eventually(async () => expect(await ada.queue()).toEqual([textOf(misdiagnosis)]));
    await ada.page.getByLabel('Source').fill('elsewhere');
    await ada.page.keyboard.press('Enter');
    await ada.page.getByRole('link', { name: 'Clear the filters' }).click();
    await eventually(async () => expect(await ada.queue()).toEqual(queue));
  });

  test('each verdict is recorded with who, why and the model, and undo restores the queue', async () => {
    const ada = await site.ready();
    const queue = await ada.queue();
    const details = await ada.region('Details').locator('h2, .reason, h2 ~ small').allTextContents();
    expect(await ada.act('w')).toContain('Enter your name first');
    await ada.signAs('Ada');

    await ada.page.keyboard.type('c' + 'wrong chart\n');
    expect(await ada.act('w')).toBe(`Marked wrong${queue[0]}`);
    expect(await ada.act('r')).toBe(`Marked right${queue[1]}`);
    expect(await ada.act('u')).toBe(`Set aside${queue[2]}`);
    await ada.pick('Another value', 'riverside');
    expect(await ada.act(() => ada.button('Replace').click())).toBe(`Replaced${queue[3]}`);
    expect(await ada.queue()).toEqual(queue.slice(4));

    const ben = await site.visit();
    await ben.open('review?queue=unsure');
    expect(await ben.queue()).toEqual([queue[2]]);
    await ben.open('audit');
    const rows = await ben.rows();
    expect(rows.map((row) => row.split(' ')[0])).toEqual(['Replace', 'Unsure', 'Right', 'Wrong']);
    expect(rows[0]).toMatch(/ now .* Riverside surgery /);
    expect(rows.map((row) => row.includes('wrong chart'))).toEqual([false, false, false, true]);
    for (const row of rows)
      expect(row).toMatch(new RegExp(`${new Date().getFullYear()}.* Ada ${site.modelVersion()}`));

    for (const line of queue.slice(0, 4).reverse()) expect(await ada.act('z')).toBe(`Undone${line}`);
    expect(await ada.queue()).toEqual(queue);
    expect(await ada.region('Details').locator('h2, .reason, h2 ~ small').allTextContents()).toEqual(details);
  });

  test('an accepted suggestion is stored with its origin, and rejected ones are refuted in bulk', async () => {
    const ada = await site.ready('Ada');
    await ada.open('review?queue=suggestions');
    const queue = await ada.queue();
    const accepted = await ada.current();
    await ada.act('a');
    const rejected = await ada.current();
    await ada.page.keyboard.type('xjx');
    expect(await ada.act(() => ada.button('Reject').click())).toBe('Rejected2 facts');
    expect((await ada.queue())[0]).toBe(queue[3]);

    const onRecord = async (subject: string, line: string) => {
      await ada.open(`explore?entity=${subject}`);
      const rest = line.slice(labels.get(subject)!.length + 1);
      // Two patients may have the same name.
      return (await ada.facts('On record')).filter((fact) => fact.startsWith(rest)).join('\n');
    };
    expect(await onRecord(accepted.subject, queue[0])).toContain('prediction Stored');
    expect(await onRecord(rejected.subject, queue[1])).toContain('steward:Ada Refuted');
  });

  test('settled facts stay settled after a restart, the same import and the same findings', async () => {
    const ada = await site.ready('Ada');
    const queue = await ada.queue();
    await ada.act('w');
    await ada.act('r');
    const { subject, object } = await ada.current();
    const fixed = clinic.facts.find((fact) => fact.subject === subject && fact.object === object)!;
    await fetch(`${site.url()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        query: 'mutation ($fixed: TripleInput!) { removeFacts(triples: [$fixed]) { origin } }',
        variables: { fixed },
      }),
    });
    await ada.open('review');
    expect(await ada.queue()).toEqual(queue.slice(3));

    await site.stop();
    expect(await site.importClinic()).toMatchObject({ added: 1, rejected: 1 });
    await site.recordScan();
    await site.restart();
    await ada.open('review');
    // Only the fact that was removed without a verdict has come back.
    expect(await ada.queue()).toEqual(queue.slice(2));
    expect(await ada.page.getByLabel('Your name').inputValue()).toBe('Ada');
  });

  test('the second of two stewards is told who decided first', async () => {
    const ada = await site.ready('Ada');
    const ben = await site.visit('Ben');
    const queue = await ben.queue();
    await ada.act('w');
    expect(await ben.act('r')).toMatch(/^Conflict: nothing was changed.*Ada/);
    expect(await ben.queue()).toEqual(queue.slice(1));
    await ben.open('audit');
    expect(await ben.rows()).toEqual([expect.stringMatching(/^Wrong .* Ada /)]);
  });

  test('precision shows by predicate and week, and a predicate can be muted', async () => {
    const ada = await site.ready('Ada');
    await ada.open('review?predicate=hasDisease');
    await ada.act('1');
    await ada.act('r');
    await ada.open('model');
    const precision = ada.region('Flag precision').locator('tbody tr');
    expect(await precision.innerText()).toMatch(/^\d{4}-\d\d-\d\d\s+has disease\s+1 of 2\s+50%/);

    await ada.open('review');
    const queue = await ada.queue();
    const predicate = await ada.region('Details').locator('h2 .predicate').innerText();
    await ada.act(() => ada.button(`Mute “${predicate}”`).click());
    expect(await ada.queue()).toEqual(queue.filter((line) => !line.includes(` ${predicate} `)));
    await ada.act(() => ada.button(`Unmute “${predicate}”`).click());
    expect(await ada.queue()).toEqual(queue);
  });
}
