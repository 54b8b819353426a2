import type { EngineName } from '../compute/engine.js';
import type { Team } from '../compute/team.js';
import { rankByFactors } from '../evaluate/rank-by-factors.js';
import { qualityOf } from '../evaluate/ranks.js';
import type { FactorSettings } from '../factors/factor-settings.js';
import { factorTrainer } from '../factors/factor-trainer.js';
import type { Graph, Triples } from '../graph/graph.js';
import { countOf, filterTriples } from '../graph/triples.js';
import { type EpochRecord, trainWithEarlyStopping } from './schedule.js';

export interface Progress {
  stage: string;
  done: number;
  total?: number;
  note?: string;
}

/** What every step of a training run or a scan works with. */
export interface Run {
  team: Team;
  engine: EngineName;
  seed: number;
  onProgress: (progress: Progress) => void;
}

const PROBE_FACTS = 500;

/** Trains fresh factors on a graph for as long as they get better at the held-out facts. */
export async function trainFactors(run: Run, settings: FactorSettings, graph: Graph, heldOut: Triples, known: Graph) {
  const trainer = factorTrainer(run.team, settings, run.engine, run.seed);
  const stride = Math.ceil(countOf(heldOut) / PROBE_FACTS);
  const sample = filterTriples(heldOut, (i) => i % stride === 0);
  const probe = async () => qualityOf(await rankByFactors(run.team, trainer.factors, sample, known)).mrr;
  const report = (done: number, total: number, record?: EpochRecord) =>
    run.onProgress({ stage: 'Training factors', done, total, note: record && `held-out MRR ${record.mrr.toFixed(3)}` });
  return { trainer, ...(await trainWithEarlyStopping(trainer.on(graph), probe, settings.epochs, report)) };
}

/** Trains one epoch at each of the paces. */
export async function trainAt(run: Run, stage: string, trainEpoch: (pace: number) => Promise<number>, paces: number[]) {
  for (const [done, pace] of paces.entries()) {
    run.onProgress({ stage, done, total: paces.length });
    await trainEpoch(pace);
  }
}
