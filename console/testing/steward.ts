import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

const PATIENCE_MS = 60_000;

export type Steward = ReturnType<typeof stewardAt>;

/** Someone at the console, who knows only what the page shows. */
export function stewardAt(page: Page, serverUrl: () => string) {
  page.setDefaultTimeout(PATIENCE_MS);
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const loaded = () =>
    page.waitForFunction(() => document.querySelector('main') && !document.querySelector('.skeleton'));

  return {
    page,
    region,
    button,
    loaded,
    /** Loads a page afresh. */
    async open(route: string) {
      await page.goto('about:blank');
      await page.goto(`${serverUrl()}/#/${route}`);
      await loaded();
    },
    async signAs(name: string) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
    },
    /** Presses a key or does something else, and gives the notice that follows. By then the page is up to date. */
    async act(action: string | (() => Promise<unknown>)): Promise<string> {
      await page.evaluate(() => document.querySelector<HTMLElement>('.notice button')?.click());
      await page.locator('.notice').waitFor({ state: 'detached' });
      // The page itself watches for the notice, which a busy test could miss in the few seconds that it shows.
      const [notice] = await Promise.all([
        page.waitForFunction(() => document.querySelector('.notice p')?.textContent),
        typeof action === 'string' ? page.keyboard.press(action) : action(),
      ]);
      return (await notice.jsonValue())!;
    },
    async pick(field: string, text: string) {
      await page.getByRole('combobox', { name: field, exact: true }).fill(text);
      await page.getByRole('listbox').getByRole('option').first().click();
    },
    queue: () => region('Queue').locator('.statement').allTextContents(),
    /** The lines of a card that lists facts. */
    facts: (card: string) => region(card).locator('.fact').allInnerTexts().then(tidy),
    rows: () => page.locator('tbody tr').allInnerTexts().then(tidy),
    /** The ids of the fact under review. */
    async current() {
      const [subject, object] = await region('Details').locator('h2 a').all();
      return {
        subject: (await subject.getAttribute('title'))!,
        object: (await object.getAttribute('title'))!,
      };
    },
  };
}

/** Retries assertions on a page that is still changing. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const tidy = (lines: string[]) => lines.map((line) => line.replace(/\s+/g, ' ').trim());
