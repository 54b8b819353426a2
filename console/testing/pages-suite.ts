import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@jest/globals';
import { endRun, takeLease, updateRun } from '../../jobs/lease.js';
import { runThatIs } from '../../jobs/runs.js';
import type { Site } from './clinic-site.js';
import { TREATMENTS } from './questions-suite.js';
import { eventually, type Steward } from './steward.js';

export function pagesSuite(site: Site): void {
  test('a search leads to an entity, whose predictions move when a fact is added', async () => {
    const ada = await site.ready();
    await ada.open('explore');
    await ada.page.getByRole('combobox').fill('jack');
    await ada.page.getByRole('option', { name: 'Jack Patient · jack', exact: true }).waitFor();
    await ada.page.keyboard.press('Enter');
    await ada.button('Why: Jack has disease Influenza').click();
    await ada.page.getByRole('figure').getByText('have disease Influenza').first().waitFor();
    await ada.loaded();
    expect(await ada.facts('On record')).toContain('has symptom Fever clinic.tsv Stored Why');
    expect(await ada.facts('Predicted')).toContainEqual(
      expect.stringMatching(/^has disease Influenza >?\d+% Why$/),
    );
    expect(await ada.region('Neighbourhood').locator('a.stored').count()).toBe(7);

    await ada.region('Add a fact').getByLabel('Predicate').selectOption('takes');
    await ada.pick('Entity or value', 'oseltamivir');
    expect(await ada.act(() => ada.button('Add').click())).toBe('StoredJack takes Oseltamivir');
    expect(await ada.facts('On record')).toContain('takes Oseltamivir console Stored Why');
    expect(await ada.facts('Predicted')).toContainEqual(
      expect.stringMatching(/^has disease Influenza \+\d+ /),
    );
  });

  test('the report shows abstentions, twins and rules', async () => {
    const ada = await site.ready();
    await ada.open('model?predicate=hasDisease');
    expect(await ada.rows()).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^favourite colour .* Abstains$/),
        expect.stringMatching(/^child of .* Inverse of parent of/),
      ]),
    );
    for (const plot of ['Reliability', 'Learning curve'])
      expect(await ada.region(plot).locator('circle').count()).toBeGreaterThan(0);
    expect(await ada.region('Best rules').getByRole('listitem').first().innerText()).toContain('disease');
  });

  test('an admin rolls back, promotes and prunes versions, and follows a run', async () => {
    await site.importClinic();
    await site.startWithVersions('v1', 'v2', 'v3');
    const ada = await site.visit();
    await ada.open('model');
    const expectRows = (card: string, ...rows: RegExp[]) =>
      eventually(async () => {
        const shown = await ada.region(card).locator('tbody tr').allInnerTexts();
        expect(shown).toEqual(rows.map((row) => expect.stringMatching(row)));
      });
    expect(await ada.act(() => ada.button('Roll back').click())).toBe('Rolled backv2');
    await expectRows('Versions', /^v3\s+Set aside/, /^v2\s+Live/, /^v1\s+Previous/);
    expect(await ada.act(() => ada.button('Promote').first().click())).toBe('Promotedv3');
    ada.page.once('dialog', (dialog) => void dialog.accept());
    await ada.act(() => ada.button('Prune').click());
    await expectRows('Versions', /^v3\s+Live/, /^v2\s+Previous/);

    await ada.act(() => ada.button('Retrain now').click());
    await expectRows('Training runs', /Queued\s.*Waiting for a worker/s);
    const run = (await takeLease(site.store(), (transaction) => runThatIs(transaction, 'queued')))!;
    const progress = { stage: 'Training', done: 1, total: 4 };
    await site.store().write((transaction) => updateRun(transaction, run.id, { progress }));
    await expectRows('Training runs', /Running\s.*Training\s+25%/s);
    expect(await seriousFindings(ada)).toEqual([]);
    await site.store().write((transaction) => endRun(transaction, run, { reason: 'The disk is full' }));
    await expectRows('Training runs', /Failed\s.*The disk is full/s);
  });

  test('it says when there is no graph, no model, no scan or no server', async () => {
    await site.start({ hasModel: false });
    const ada = await site.visit();
    async function expectHeading(route: string, name: string) {
      await ada.open(route);
      expect(await ada.page.locator('.empty h2').allTextContents()).toEqual([name]);
    }
    await expectHeading('explore', 'The graph is empty');
    await expectHeading('imports', 'No imports yet');
    await expectHeading('explore?entity=jack', 'No entity has this id');
    await site.importClinic();
    for (const route of ['review', 'model', 'explore?entity=jack'])
      await expectHeading(route, 'No model yet');
    await site.restart();
    await expectHeading('review', 'Nothing to review yet');

    await site.stop();
    await ada.page.getByRole('link', { name: 'Suggestions' }).click();
    expect(await ada.page.getByRole('alert').innerText()).toContain('The server is not answering');
    expect(await seriousFindings(ada)).toEqual([]);
    await site.recordScan();
    await site.restart();
    await ada.button('Try again').click();
    await eventually(async () => expect(await ada.queue()).toHaveLength(20));
    const firstPage = await ada.queue();
    await ada.button('Next').click();
    await ada.page.getByText('Page 2').waitFor();
    expect(await ada.queue()).not.toContain(firstPage[0]);
  });

  test('no page has a serious axe finding in light or dark, or overflows a narrow window', async () => {
    const ada = await site.ready('Ada');
    for (const key of 'wru') await ada.act(key);
    const pages: Record<string, (() => Promise<unknown>) | undefined> = {
      review: undefined,
      'review?queue=suggestions': undefined,
      explore: () =>
        ada.page
          .getByRole('combobox')
          .fill('jack')
          .then(() => ada.page.getByRole('listbox').waitFor()),
      'explore?entity=jack': () => ada.button(/^Why/).first().click(),
      [TREATMENTS]: () =>
        ada.page
          .getByRole('list', { name: /^Chain/ })
          .first()
          .waitFor(),
      'explore?view=what-if&entity=jack': () => ada.button(/^Why/).first().click(),
      model: undefined,
      audit: undefined,
      imports: () => ada.button('Preview revert').click(),
    };
    for (const [route, unfold] of Object.entries(pages)) {
      await ada.open(route);
      await unfold?.();
      await ada.loaded();
      for (const [colorScheme, width] of [
        ['light', 1280],
        ['dark', 360],
      ] as const) {
        await ada.page.emulateMedia({ colorScheme });
        await ada.page.setViewportSize({ width, height: 800 });
        const findings = await seriousFindings(ada);
        const pageWidth = await ada.page.evaluate(() => document.documentElement.scrollWidth);
        expect({ route, colorScheme, findings, pageWidth }).toEqual({
          route,
          colorScheme,
          findings: [],
          pageWidth: width,
        });
      }
    }
  });

  test('the page may load nothing inline or from elsewhere', async () => {
    await site.start();
    const policy = (await fetch(site.url())).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self'");
    expect(policy).not.toMatch(/unsafe|\*|http/);
  });
}

async function seriousFindings({ page }: Steward): Promise<string[]> {
  // There are no frames, so axe needs no second tab to join their results in.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
