import { execFile } from 'node:child_process';
import { readdirSync, watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { listVersions } from '../../jobs/manage-models.js';
import { currentVersion } from '../../jobs/model-registry.js';
import { seededRandom } from '../../ml/compute/random.js';
import { importShelf } from '../../store/shelves.js';
import type { Figure } from '../figure.js';
import type { Workspace } from '../workspace.js';
import { startReaders, startWriters } from './load.js';
import { isAlive, serve, start, type StoreName, trainedWorkspace, until, writeFacts } from './rig.js';

const KILLS = { server: 25, trainer: 10, importer: 15 };
/** Chance alone would never hit the few milliseconds in which a model is written. */
const KILLS_WHILE_SAVING = 3;
const FILES_PER_IMPORT = 3;
const ROWS_PER_FILE = 1500;

const random = seededRandom(1);

export async function kills(storeName: StoreName): Promise<Figure[]> {
  const workspace = await trainedWorkspace(storeName);
  let server = await serve(workspace);
  const [writers, readers] = [startWriters(() => server.url), startReaders(() => server.url, 200)];
  let log = '';

  async function killServers(count: number) {
    for (let kill = 0; kill < count; kill++) {
      const before = writers.seconds.length;
      await until('a write', () => writers.seconds.length > before);
      await sleep(400 * random());
      await server.kill();
      log += server.log();
      server = await serve(workspace);
    }
  }
  const [trainers] = await Promise.all([killTrainers(workspace), killServers(KILLS.server)]);
  const importers = await killImporters(workspace);
  await Promise.all([writers.stop(), readers.stop()]);
  await server.kill();

  const { acknowledged, lost, halfApplied } = await workspace.withStore(writers.audit);
  const unloadable = (log + server.log()).match(/Cannot read the model/g)?.length ?? 0;
  return [
    { name: 'Kills', value: KILLS.server + trainers.kills + importers.kills, atLeast: 50 },
    { name: 'Mutations acknowledged', value: acknowledged, atLeast: 50 },
    { name: 'Acknowledged writes lost', value: lost + importers.lost, atMost: 0 },
    { name: 'Mutations half applied', value: halfApplied, atMost: 0 },
    {
      name: 'Imported files half applied or miscounted',
      value: importers.halfApplied,
      atMost: 0,
      note: `${importers.cutShort} kills fell between an import's first commit and its last`,
    },
    {
      name: 'Half-written models listed or loaded, or no model served',
      value: trainers.unsound + unloadable + Number(readers.answers.has(undefined)),
      atMost: 0,
      note: `${trainers.leftovers} kills left a partial file`,
    },
  ];
}

async function killTrainers(workspace: Workspace) {
  const { modelsFolder } = workspace.settings;
  const tally = { kills: 0, unsound: 0, leftovers: 0 };
  const partials = () => readdirSync(modelsFolder).filter((name) => name.endsWith('.partial'));
  let runMs = 0;
  while (tally.kills < KILLS.trainer) {
    const [earlier, startedAt] = [partials(), Date.now()];
    const command = start(workspace, ['train']);
    const trainer = await until('the trainer', () => childOf(command.child.pid!));
    await new Promise<void>((resolve) => {
      const watcher = watch(modelsFolder, (_, name) => {
        if (name?.endsWith('.partial') && !earlier.includes(name)) kill();
      });
      const timer = tally.kills < KILLS_WHILE_SAVING ? undefined : setTimeout(kill, runMs * random());
      void command.closed.then(finish);
      function finish() {
        watcher.close();
        clearTimeout(timer);
        resolve();
      }
      function kill() {
        finish();
        process.kill(trainer, 'SIGKILL');
      }
    });
    await command.closed;
    if (!command.log().includes('killed by SIGKILL'))
      throw new Error(`No trainer was killed: ${command.log()}`);
    if (++tally.kills <= KILLS_WHILE_SAVING) runMs = Date.now() - startedAt;

    if (partials().some((name) => !earlier.includes(name))) tally.leftovers++;
    const versions = await listVersions(modelsFolder);
    const live = versions.find(({ state }) => state === 'live')?.version;
    if (versions.some(({ state }) => state === 'unreadable') || live !== currentVersion(modelsFolder))
      tally.unsound++;
  }
  return tally;
}

async function childOf(parent: number): Promise<number | undefined> {
  const found = await promisify(execFile)('pgrep', ['-P', String(parent)]).catch(() => undefined);
  return found && parseInt(found.stdout);
}

/** Each file is small enough for one transaction. An import that ends before it is killed times the next. */
async function killImporters(workspace: Workspace) {
  const tally = { kills: 0, lost: 0, halfApplied: 0, cutShort: 0 };
  let importMs = Infinity;
  for (let round = 0; tally.kills < KILLS.importer; round++) {
    const files = Array.from({ length: FILES_PER_IMPORT }, (_, file) => ({
      name: `${round}-${file}.tsv`,
      facts: Array.from({ length: ROWS_PER_FILE }, (_, row) => ({
        subject: `item${round}-${file}-${row}`,
        predicate: 'follows',
        object: `item${round}-${file}-${row + 1}`,
      })),
    }));
    const paths = await Promise.all(files.map(({ name, facts }) => writeFacts(workspace, name, facts)));
    const [importer, startedAt] = [start(workspace, ['import', ...paths]), Date.now()];
    // The first part of its time goes on starting.
    const moment = importMs === Infinity ? [] : [sleep(importMs * (0.4 + 0.6 * random()))];
    await Promise.race([importer.closed, ...moment]);
    if (isAlive(importer.child)) await importer.kill();
    const wasKilled = importer.child.signalCode === 'SIGKILL';
    if (wasKilled) tally.kills++;
    else if (importer.child.exitCode === 0) importMs = Date.now() - startedAt;
    else throw new Error(`An import failed: ${importer.log()}`);

    // Under the write lock, so that a commit that was already on its way has landed.
    const counts = await workspace.withStore((store) =>
      store.write(async (transaction) => {
        const stored = [];
        for (const { facts } of files) {
          const found = (await transaction.statements(facts)).filter((statement) => statement !== undefined);
          const [note] = await transaction.notes(importShelf, [found[0]?.provenance[0].importId ?? '']);
          stored.push(found.length === (note?.facts ?? 0) ? found.length : NaN);
        }
        return stored;
      }),
    );
    tally.halfApplied += counts.filter((count) => count !== 0 && count !== ROWS_PER_FILE).length;
    if (!wasKilled) tally.lost += counts.filter((count) => count !== ROWS_PER_FILE).length;
    if (new Set(counts).size > 1) tally.cutShort++;
  }
  return tally;
}
