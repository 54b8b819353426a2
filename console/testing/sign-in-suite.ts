import { expect, test } from '@jest/globals';
import { createKey, revokeKey } from '../../knowledge/access/api-keys.js';
import type { Site } from './clinic-site.js';
import { eventually, type Steward } from './steward.js';

async function signIn({ page }: Steward, key: string): Promise<void> {
  await page.getByLabel('API key or token').fill(key);
  await page.keyboard.press('Enter');
}

/** GraphiQL ignores its button until a render that follows its editors' appearance, and nothing on the page shows that. */
async function executeQuery({ page, button }: Steward): Promise<void> {
  let isSent = false;
  page.on('request', (request) => (isSent ||= /query Diagnose/.test(request.postData() ?? '')));
  await eventually(async () => {
    if (!isSent) await button(/^Execute query/).click();
    expect(isSent).toBe(true);
  });
}

export function signInSuite(site: Site): void {
  test('a steward signs in, is named in the audit trail, and is signed out with the key', async () => {
    const key = await createKey(site.store(), 'Ada Byron', 'steward');
    const ada = await site.ready();
    await signIn(ada, 'surmise_wrong');
    expect(await ada.page.getByRole('alert').innerText()).toBe('The key is unknown or was revoked.');
    await signIn(ada, ` ${key} `);
    await ada.region('Details').waitFor();
    await ada.loaded();
    await ada.act('w');
    await ada.page.getByRole('link', { name: 'Audit trail' }).click();
    await eventually(async () => expect(await ada.rows()).toEqual([expect.stringContaining('Ada Byron')]));

    await revokeKey(site.store(), 'Ada Byron');
    await eventually(async () => {
      await ada.page.reload();
      await ada.loaded();
      expect(await ada.page.locator('h1').innerText()).toBe('Sign in');
    });
  });

  test('a reader signs in for GraphiQL, and sees only what a reader may use', async () => {
    const key = await createKey(site.store(), 'Rita', 'reader');
    const rita = await site.ready();
    // It leaves for the sign-in page at once, perhaps before it has finished loading.
    await rita.page.goto(`${site.url()}/graphiql`, { waitUntil: 'commit' });
    await signIn(rita, key);
    await executeQuery(rita);
    await rita.page.locator('.result-window').getByText('"data"').waitFor();

    for (const route of ['', 'explore?entity=jack', 'model']) {
      await rita.open(route);
      expect(await rita.page.getByRole('banner').locator('nav a').allInnerTexts()).toEqual([
        'Explore',
        'Model',
        expect.stringContaining('GraphiQL'),
      ]);
      expect(await rita.page.locator('main').innerText()).not.toMatch(/needs the|went wrong/);
      expect(await rita.page.getByRole('alert').count()).toBe(0);
      expect(await rita.region('Add a fact').count()).toBe(0);
    }
    await rita.button('Sign out').click();
    await rita.page.getByLabel('API key or token').waitFor();
  });
}
