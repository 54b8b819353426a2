import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { prognosisOf, riskWithin } from '../../knowledge/decisions/forecast.js';
import { folderOf } from '../data.js';
import type { Figure } from '../figure.js';
import { runPeer } from '../run-peer.js';
import { Workspace } from '../workspace.js';
import { bootstrap } from './intervals.js';
import { logLossFigures, lossOf } from './log-loss.js';
import {
  csvPath,
  csvRows,
  dateOf,
  foldOfPatient,
  importTable,
  type PeerAnswers,
  study,
  trainingTime,
  VARIANTS,
} from './study.js';

const SET = 'breast-cancer';
/** What both cohorts record. */
const SHARED = ['age', 'meno', 'size', 'grade', 'nodes', 'pgr', 'er'];

async function importRotterdam(): Promise<Workspace> {
  const workspace = new Workspace();
  const times = '--when hormon=day-zero --when chemo=day-zero --when recur=rtime --when death=dtime';
  await importTable(workspace, csvPath(SET, 'rotterdam'), `--id-column pid ${times}`);
  return workspace;
}

export async function breastCancer(): Promise<Figure[]> {
  const workspace = await importRotterdam();
  // GBSG gives sizes in millimetres, and Rotterdam only these bands.
  const bandOf = (size: number) => (size <= 20 ? '<=20' : size <= 50 ? '20-50' : '>50');
  const gbsg = csvRows(SET, 'gbsg').map((row): typeof row => ({ ...row, size: bandOf(Number(row.size)) }));
  const path = join(workspace.home, 'gbsg.csv');
  await writeFile(path, [Object.keys(gbsg[0]), ...gbsg.map(Object.values)].join('\n'));
  await importTable(
    workspace,
    path,
    '--id-column pid --id-prefix gbsg/ --when hormon=day-zero --when status=rfstime --rename status=recur',
  );
  const peers = await runPeer<PeerAnswers>('decision_peers.py', 'survival', folderOf(SET));

  return workspace.withStore(async (store) => {
    const target = { endpoint: ['recur', 'death'], horizonDays: 1826, under: ['hormon'] };
    const own = await study(
      store,
      { name: 'recurrence', static: SHARED, start: 'enrolled', target },
      {
        training: csvRows(SET, 'rotterdam').map(({ pid }) => pid),
        test: gbsg.map(({ pid }) => `gbsg/${pid}`),
      },
    );
    const patients: Followed[][] = [];
    for (const { pid, rfstime, status } of gbsg) {
      const risks: Record<string, number> = await own.ask(`gbsg/${pid}`, dateOf(0), (forecast) =>
        riskWithin(prognosisOf(forecast)!),
      );
      for (const [peer, answers] of Object.entries(peers)) risks[peer] = answers[pid];
      patients.push([{ days: Number(rfstime), happened: status === '1', risks }]);
    }
    return [
      ...[...VARIANTS, ...Object.keys(peers)].map((model) => ({
        name: `Concordance on GBSG, ${model}`,
        ...bootstrap(patients, (some) => concordance(some, model)),
      })),
      ...Object.keys(peers).map((peer) => ({
        name: `Served (${own.served}) above ${peer}`,
        ...bootstrap(patients, (some) => concordance(some, own.served) - concordance(some, peer)),
        atLeast: peer === 'Cox' ? 0 : undefined,
      })),
      trainingTime(own.seconds),
    ];
  });
}

interface Followed {
  days: number;
  happened: boolean;
  risks: Record<string, number>;
}

/** Harrell's C: of the pairs in which one is known to have had the event first, the share in which it had the higher risk. */
function concordance(patients: Followed[], model: string): number {
  const ordered = patients.toSorted((a, b) => a.days - b.days || Number(b.happened) - Number(a.happened));
  const risks = Float64Array.from(ordered, ({ risks }) => risks[model]);
  let [pairs, agreed] = [0, 0];
  ordered.forEach(({ days, happened }, first) => {
    for (let other = first + 1; happened && other < ordered.length; other++) {
      if (ordered[other].days === days && ordered[other].happened) continue;
      pairs++;
      agreed += (1 + Math.sign(risks[first] - risks[other])) / 2;
    }
  });
  return agreed / pairs;
}

export async function therapy(): Promise<Figure[]> {
  const rows = csvRows(SET, 'rotterdam');
  const test = rows.filter(({ pid }) => foldOfPatient(pid) === 0);
  const peers = await runPeer<PeerAnswers>('decision_peers.py', 'therapy', folderOf(SET));
  return (await importRotterdam()).withStore(async (store) => {
    const own = await study(
      store,
      {
        name: 'therapy',
        static: [...SHARED, 'year'],
        start: 'enrolled',
        target: { decision: ['hormon', 'chemo'] },
      },
      {
        training: rows.map(({ pid }) => pid).filter((pid) => foldOfPatient(pid) !== 0),
        test: test.map(({ pid }) => pid),
      },
    );
    const patients: Record<string, number>[][] = [];
    for (const { pid, hormon, chemo } of test) {
      const losses: Record<string, number> = await own.ask(pid, dateOf(-1), (forecast) =>
        lossOf(forecast, [[hormon, chemo]]),
      );
      for (const [peer, answers] of Object.entries(peers)) losses[peer] = -Math.log(answers[pid]);
      patients.push([losses]);
    }
    return logLossFigures(own, patients, ['logistic regression']);
  });
}
