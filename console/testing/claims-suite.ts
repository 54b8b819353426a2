import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@jest/globals';
import { addClaims } from '../../knowledge/claims/write-claims.js';
import type { Site } from './clinic-site.js';

export function claimsSuite(site: Site): void {
  test('claims are weighed and decided, and the surest are filled in and confirmed', async () => {
    await site.importClinic();
    await site.start();
    const claimed = (object: string, ...sources: string[]) =>
      sources.map((source) => ({
        subject: 'jack',
        predicate: 'hasSymptom',
        object,
        source,
        confidence: 0.99,
      }));
    await addClaims({ store: site.store(), inference: { current: () => Promise.resolve(undefined) } }, [
      ...claimed('rash', '<b>notes</b>', 'letters', 'forms'),
      ...claimed('thirst', 'letters'),
    ]);
    const ada = await site.visit('Ada');

    await ada.open('review?queue=claims');
    expect(await ada.queue()).toEqual(['Jack has symptom Rash', 'Jack has symptom Thirst']);
    expect(await ada.rows()).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^The graph expects it at .*% [-+]?\d/),
        expect.stringMatching(/^<b>notes<\/b> 99% None yet \+1\.8$/),
      ]),
    );
    expect((await new AxeBuilder({ page: ada.page }).analyze()).violations).toEqual([]);
    await ada.page.keyboard.press('j');
    expect(await ada.act('d')).toBe('RejectedJack has symptom Thirst');

    await ada.open('imports');
    await ada.button('Preview filling').click();
    await ada.page.getByText('1 claim and 0 predictions would be stored').waitFor();
    expect(await ada.act(() => ada.button('Fill in').click())).toBe('Filled in1 fact');
    expect((await ada.rows())[0]).toMatch(/^automatic fill .* 1 In the graph Preview revert$/);
    await ada.open('explore?entity=jack&predicate=hasSymptom');
    expect(await ada.facts('On record')).toContainEqual(expect.stringMatching(/Rash .*Unconfirmed/));

    await ada.open('review?queue=fills');
    expect(await ada.act('a')).toBe('AcceptedJack has symptom Rash');
    await ada.page.getByText('All clear').waitFor();
  });
}
