import { rankByFactors } from '../evaluate/rank-by-factors.js';
import { qualityOf } from '../evaluate/ranks.js';
import type { FactorSettings } from '../factors/factor-settings.js';
import { factorTrainer } from '../factors/factor-trainer.js';
import type { Factors } from '../factors/factors.js';
import type { Graph, Triples } from '../graph/graph.js';
import { sampleTriples } from '../graph/triples.js';
import type { Run } from '../run.js';
import { type EpochRecord, paces, trainWithEarlyStopping } from './schedule.js';

/** How many held-out facts are ranked to follow a run. */
const PROBE_FACTS = 500;

/** What factors are trained on and checked against. */
export interface Course {
  graph: Graph;
  heldOut: Triples;
  /** Every true triple. */
  known: Graph;
}

/** Trains fresh factors for as long as they get better at the held-out facts. */
export async function trainFactors(run: Run, settings: FactorSettings, { graph, heldOut, known }: Course) {
  const trainer = factorTrainer(run.team, settings, run.engine, run.seed);
  const sample = sampleTriples(heldOut, PROBE_FACTS);
  const probe = async () => qualityOf(await rankByFactors(run.team, trainer.factors, sample, known)).mrr;
  const report = (done: number, total: number, record?: EpochRecord) =>
    run.onProgress({
      stage: 'Training factors',
      done,
      total,
      note: record && `held-out MRR ${record.mrr.toFixed(3)}`,
    });
  return { trainer, ...(await trainWithEarlyStopping(trainer.on(graph), probe, settings.epochs, report)) };
}

/** Trains fresh factors for one epoch at each of the paces. */
export async function trainBlind(
  run: Run,
  stage: string,
  settings: FactorSettings,
  graph: Graph,
  plan = paces(settings.epochs),
): Promise<Factors> {
  const trainer = factorTrainer(run.team, settings, run.engine, run.seed);
  await trainAt(run, stage, trainer.on(graph), plan);
  return trainer.factors;
}

export async function trainAt(
  run: Run,
  stage: string,
  trainEpoch: (pace: number) => Promise<number>,
  plan: number[],
) {
  for (const [done, pace] of plan.entries()) {
    run.onProgress({ stage, done, total: plan.length });
    await trainEpoch(pace);
  }
}
