import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@jest/globals';
import { declareTasks } from '../../knowledge/decisions/declared-tasks.js';
import {
  addPatient,
  amount,
  dateOf,
  episode,
  generateWard,
  relapseTask,
  therapyTask,
  workUp,
} from '../../knowledge/decisions/testing/ward.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Site } from './clinic-site.js';
import { eventually } from './steward.js';

export function forecastSuite(site: Site): void {
  test("an entity's page shows its next decisions and its survival curves, as of a day", async () => {
    const store = site.store();
    await importGraph(store, generateWard(), 'test');
    await declareTasks({ store }, [therapyTask, relapseTask]);
    await site.train();
    await addPatient(store, 'ann', 35, [
      ...workUp('ann', ['fever', 'rash'], 85),
      episode('ann', 'relapsed', amount(1), 50),
    ]);
    await site.start({ hasModel: false });
    const ada = await site.visit();
    await ada.open('explore?entity=ann');
    const [therapy, relapse] = [ada.region('therapy'), ada.region('<b>Relapse</b>')];
    await eventually(async () => expect(await relapse.innerText()).toContain('It happened on'));

    await relapse.getByLabel('As of').fill(dateOf(20));
    await eventually(async () => expect(await relapse.locator('polyline').count()).toBe(5));
    expect(
      await relapse.getByRole('listitem').filter({ hasText: 'If drug + palliative' }).innerText(),
    ).toContain('Unsupported');
    expect(await therapy.getByRole('listitem').first().innerText()).toMatch(
      /surgery \+ curative\s+>?[89]\d%/,
    );
    expect(await therapy.innerText()).toContain('not causes or medical advice');
    expect(
      (await new AxeBuilder({ page: ada.page }).include('.card:has(.forecast)').analyze()).violations,
    ).toEqual([]);
  });
}
