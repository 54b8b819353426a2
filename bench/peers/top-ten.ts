import type { ModelReport } from '../../knowledge/inference/model-report.js';
import { QUESTIONS, SET, timeTopTens } from '../api.js';
import { folderOf } from '../data.js';
import type { Figure } from '../figure.js';
import { runPeer } from '../run-peer.js';
import { trainedWithValid } from '../trained.js';

/** The full scorer over HTTP, against PyKEEN's factors alone, of the same size, in its own process. */
export async function topTenAgainstPyKeen(): Promise<Figure[]> {
  const { workspace } = await trainedWithValid(SET);
  const { dimensions } = JSON.parse((await workspace.run('report', '--json')).stdout) as ModelReport;
  const ours = await timeTopTens(workspace);
  const peer = await runPeer<{ median: number; p95: number; threads: number }>(
    'pykeen_predict.py',
    folderOf(SET),
    dimensions,
    QUESTIONS,
  );
  return [
    { name: 'Top 10 over HTTP, median ms', value: ours.median, note: `p95 ${ours.p95.toFixed(1)}` },
    {
      name: "PyKEEN's predict_target in-process, median ms",
      value: peer.median,
      note: `p95 ${peer.p95.toFixed(1)}, threads ${peer.threads}`,
    },
    { name: 'Top 10: times faster than PyKEEN', value: peer.median / ours.median, atLeast: 2 },
  ];
}
