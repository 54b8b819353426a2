import { prognosisOf, riskWithin } from '../../knowledge/decisions/forecast.js';
import { calibrationError, reliabilityOf } from '../../ml/evaluate/reliability.js';
import { rocArea } from '../../ml/evaluate/roc-area.js';
import { groupBy } from '../../store/groups.js';
import { folderOf } from '../data.js';
import type { Figure } from '../figure.js';
import { runPeer } from '../run-peer.js';
import { Workspace } from '../workspace.js';
import { bootstrap, overFiveFolds } from './intervals.js';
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

const HORIZON = 730;

export const death = {
  name: 'death',
  static: ['age', 'sex', 'trt'],
  sequence: 'ascites hepato spiders edema bili chol albumin alk.phos ast platelet protime stage'.split(' '),
  target: { endpoint: [{ predicate: 'status', values: [2] }], horizonDays: HORIZON },
};

export async function importPbcseq(workspace: Workspace): Promise<Workspace> {
  const timeless = death.static.map((column) => `--when ${column}=always`).join(' ');
  await importTable(
    workspace,
    csvPath('pbcseq', 'pbcseq'),
    `--id-column id --time-column day --when status=futime ${timeless}`,
  );
  return workspace;
}

export async function pbcseq(): Promise<Figure[]> {
  const rows = csvRows('pbcseq', 'pbcseq');
  const ids = [...new Set(rows.map(({ id }) => id))];
  const peers = await runPeer<PeerAnswers>('decision_peers.py', 'pbcseq', folderOf('pbcseq'));
  const visits: { id: string; isTrue: boolean; risks: Record<string, number> }[] = [];
  const studies: { served: string; seconds: number }[] = [];
  await (
    await importPbcseq(new Workspace())
  ).withStore(async (store) => {
    for (let fold = 0; fold < 5; fold++) {
      const isTest = (id: string) => foldOfPatient(id) === fold;
      const own = await study(
        store,
        { ...death, name: `fold-${fold}` },
        { training: ids.filter((id) => !isTest(id)), test: ids.filter(isTest) },
      );
      studies.push(own);
      for (const { id, day, futime, status, rownames } of rows) {
        const left = Number(futime) - Number(day);
        // Of a patient who was censored or had a transplant within the two years, the answer is unknown.
        if (!isTest(id) || (status !== '2' && left < HORIZON)) continue;
        const risks: Record<string, number> = await own.ask(id, dateOf(day), (forecast) =>
          riskWithin(prognosisOf(forecast)!),
        );
        for (const [peer, answers] of Object.entries(peers)) risks[peer] = answers[rownames];
        visits.push({
          id,
          isTrue: status === '2' && left <= HORIZON,
          risks: { ...risks, served: risks[own.served] },
        });
      }
    }
  });

  const scored = (some: typeof visits, model: string) =>
    some.map(({ isTrue, risks }) => ({ isTrue, chance: risks[model], weight: 1 }));
  const folds = [0, 1, 2, 3, 4].map((fold) => visits.filter(({ id }) => foldOfPatient(id) === fold));
  const patients = groupBy(visits, ({ id }) => id).map(({ items }) => items);
  const models = ['served', ...VARIANTS, ...Object.keys(peers)];
  return [
    {
      name: 'Visits scored',
      value: visits.length,
      note: `served: ${studies.map(({ served }) => served).join(', ')}`,
    },
    ...models.map((model) => ({
      name: `AUC, ${model}`,
      ...overFiveFolds(folds.map((fold) => rocArea(scored(fold, model)))),
      atLeast: model === 'served' ? 0.905 : undefined,
    })),
    ...models.map((model) => ({
      name: `Calibration error, ${model}`,
      ...bootstrap(patients, (some) => calibrationError(reliabilityOf(scored(some, model)))),
      atMost: model === 'served' ? 0.05 : undefined,
    })),
    trainingTime(Math.max(...studies.map(({ seconds }) => seconds))),
  ];
}
