import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@jest/globals';
import { recordEpisodes } from '../../knowledge/episodes/write-episodes.js';
import type { Site } from './clinic-site.js';
import { eventually } from './steward.js';

export function timelineSuite(site: Site): void {
  test("an entity's timeline pages, and narrows to a period", async () => {
    const jack = { subject: 'jack', predicate: 'weighed' };
    await recordEpisodes({ store: site.store() }, [
      {
        subject: '<b>ada</b>',
        predicate: 'saw',
        object: 'jack',
        start: '2024-06-01T09:30:00Z',
        end: '2024-06-01T10:00:00Z',
      },
      { ...jack, predicate: 'takes', object: 'insulin', start: '2023-12', end: null },
      ...Array.from({ length: 16 }, (_, index) => {
        const start = `2024-01-${index + 10}`;
        return { ...jack, object: { text: String(60 + index), datatype: 'integer' }, start, end: start };
      }),
    ]);
    await site.start({ hasModel: false });
    const ada = await site.visit();
    const shows = (lines: unknown[]) =>
      eventually(async () => {
        const texts = await ada.region('Timeline').locator('.episode').allInnerTexts();
        expect(texts.map((text) => text.replace(/\s+/g, ' '))).toEqual(lines);
      });

    await ada.open('explore');
    await ada.page.getByRole('link', { name: 'jack', exact: true }).click();
    await ada.button('Next').click();
    await shows(['weighed 61', 'weighed 60', 'takes insulin ongoing']);
    await ada.button('Jun 2024: 1 episode').click();
    await shows(['<b>ada</b> saw 09:30 UTC until 10:00 UTC', 'takes insulin ongoing']);
    expect(
      (await new AxeBuilder({ page: ada.page }).include('.card:has(.timeline)').analyze()).violations,
    ).toEqual([]);

    await ada.open('explore?entity=jack&predicate=takes');
    await shows(['takes insulin ongoing']);
  });
}
