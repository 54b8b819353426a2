import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { readFile } from 'node:fs/promises';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Site } from './clinic-site.js';
import { clinic } from '../../testing/trained-clinic.js';

export function recordsSuite(site: Site): void {
  test('a bad import is previewed, reverted and restored', async () => {
    const ada = await site.ready('Ada');
    const facts = ['rash', 'thirst', 'fever'].map((object) => ({
      subject: 'jack',
      predicate: 'hasSymptom',
      object,
    }));
    await importGraph(site.store(), { entities: [], predicates: [], facts }, 'bad.csv');
    const symptoms = async () => {
      await ada.open('explore?entity=jack&predicate=hasSymptom');
      return ada.facts('On record');
    };
    const before = await symptoms();
    const row = ada.page.getByRole('row', { name: 'bad.csv' });

    await ada.open('imports');
    await row.getByRole('button', { name: 'Preview revert' }).click();
    const preview = ada.page.getByRole('dialog');
    await preview.getByText('2 facts would go. 1 would stay').waitFor();
    expect((await preview.getByRole('listitem').allTextContents()).sort()).toEqual([
      'Jack has symptom Rash',
      'Jack has symptom Thirst',
    ]);
    expect(await ada.act(() => ada.button('Revert').click())).toBe('Revertedbad.csv');
    expect((await symptoms()).map((line) => line.split(' ')[2])).toEqual([
      'Chills',
      'Cough',
      'Fever',
      'Muscle',
    ]);

    await ada.open('imports');
    await ada.act(() => row.getByRole('button', { name: 'Restore' }).click());
    expect(await symptoms()).toEqual(before);
  });

  test('labels and comments stay text in the page and in the exported trail', async () => {
    const label = '=1+1 <img src=x onerror="alert(1)">';
    const comment = '@SUM(A1), "quoted" <b>bold</b>';
    const ada = await site.ready('<i>Ada</i>');
    const { subject } = await ada.current();
    const [predicates, entities] = [
      clinic.predicates.map(({ id }) => ({ id, label: `<u>${id}</u>` })),
      [{ id: subject, label, types: [] }],
    ];
    await importGraph(site.store(), { entities, predicates, facts: [] }, 'labels');
    async function expectText(route: string, ...texts: string[]) {
      await ada.open(route);
      for (const text of texts) expect(await ada.page.locator('main').textContent()).toContain(text);
      expect(await ada.page.locator('main :is(img, b, i, u)').count()).toBe(0);
    }

    await expectText('review', label, '<u>');
    await ada.page.getByLabel('Comment').fill(comment);
    expect(await ada.act(() => ada.button('Wrong').click())).toContain(label);
    await expectText(`explore?entity=${subject}`, label, '<i>Ada</i>');
    await expectText('model', '<u>hasDisease</u>');
    await expectText('audit', label, comment, '<i>Ada</i>');

    const download = ada.page.waitForEvent('download');
    expect(await ada.act(() => ada.button('Export CSV').click())).toBe('Exported1 row');
    expect(parse(await readFile(await (await download).path()), { bom: true, columns: true })).toMatchObject([
      {
        action: 'WRONG',
        steward: "'<i>Ada</i>",
        subject,
        subject_label: `'${label}`,
        start: '',
        comment: `'${comment}`,
      },
    ]);
    await ada.act(() => ada.button('Undo').click());
    expect(await ada.rows()).toEqual([
      expect.stringMatching(/^Undo /),
      expect.stringMatching(/^Wrong .* Undone$/),
    ]);
  });
}
