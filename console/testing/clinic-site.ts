import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pino } from 'pino';
import { type Browser, chromium } from 'playwright-core';
import { LIGHT_TRAINING } from '../../cli/testing/background.js';
import { runCli } from '../../cli/testing/run-cli.js';
import { loadCurrentVersion, publishVersion } from '../../jobs/model-registry.js';
import { openInference } from '../../jobs/open-inference.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { recordFindings } from '../../knowledge/review/record-findings.js';
import { type RunningServer, startServer } from '../../server/start-server.js';
import { chromiumPath } from '../../testing/requirements.js';
import type { OpenEmpty, TestDatabase } from '../../testing/stores.js';
import { clinic, SOURCE, type TrainedClinic, trainedClinic } from '../../testing/trained-clinic.js';
import { type Steward, stewardAt } from './steward.js';

/** Few enough that one page shows the whole queue. */
const FLAGS_KEPT = 15;

export type Site = ReturnType<ReturnType<typeof useClinicSites>>;

/** One browser for a whole suite. What it returns gives each test a server on a fresh clinic. */
export function useClinicSites() {
  let browser: Browser;
  let trained: TrainedClinic;

  beforeAll(async () => {
    trained = await trainedClinic();
    browser = await chromium.launch({ executablePath: chromiumPath(), args: ['--disable-gpu'] });
  });
  afterAll(() => browser?.close());

  return (openEmpty: OpenEmpty) => {
    let database: TestDatabase;
    let server: RunningServer | undefined;
    let url: string;
    let faults: string[];

    const site = {
      store: () => database.store,
      /** Trains into the folder that a server without the clinic's model serves from. */
      async train() {
        await runCli({ ...database.env, ...LIGHT_TRAINING }, 'train');
        await cp(join(database.home, 'models'), database.home, { recursive: true });
      },
      url: () => url,
      modelVersion: () => trained.findings.modelVersion,
      importClinic: () => importGraph(database.store, clinic, SOURCE),
      flagCount: () => trained.findings.doubts.length,
      recordScan: () =>
        recordFindings(database.store, {
          ...trained.findings,
          doubts: trained.findings.doubts.slice(0, FLAGS_KEPT),
        }),
      /** Fills this test's own models folder with copies of the model, and serves from it. */
      async startWithVersions(...versions: string[]) {
        const model = await loadCurrentVersion(trained.modelsFolder);
        for (const version of versions) await publishVersion(database.home, { ...model, version });
        await site.start({ hasModel: false });
      },
      async start({ hasModel = true, port = 0 } = {}) {
        const store = await database.openAnother();
        const modelsFolder = hasModel ? trained.modelsFolder : database.home;
        const inference = await openInference(store, {
          modelsFolder,
          onError: ({ message }) => faults.push(message),
        });
        const logger = pino({ level: 'error' }, { write: (line) => void faults.push(line) });
        server = await startServer({ store, inference, modelsFolder, port, logger });
        url = server.url;
      },
      async stop() {
        await server?.close();
        server = undefined;
      },
      /** Stops the server if it runs, and starts one at the same address. */
      async restart() {
        await site.stop();
        await site.start({ port: Number(new URL(url).port) });
      },
      /** A new browser profile, on the review page. */
      async visit(name?: string): Promise<Steward> {
        const page = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
        page.on('pageerror', ({ message }) => faults.push(message));
        page.on(
          'console',
          (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
        );
        const steward = stewardAt(page, site.url);
        await steward.open('review');
        if (name) await steward.signAs(name);
        return steward;
      },
      /** The clinic, trained and scanned, with a steward at its queue. */
      async ready(name?: string): Promise<Steward> {
        await site.importClinic();
        await site.recordScan();
        await site.start();
        return site.visit(name);
      },
    };

    beforeEach(async () => {
      faults = [];
      database = await openEmpty();
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      await site.stop();
      expect(faults).toEqual([]);
    });
    return site;
  };
}
