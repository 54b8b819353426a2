import type { Trained } from '../knowledge/inference/lines.js';
import {
  encodeLog,
  type EpisodeLog,
  logDigest,
  memoryNamesIn,
  readEpisodeLog,
} from '../knowledge/memory/episode-log.js';
import { followMemory } from '../knowledge/memory/follow-memory.js';
import {
  EPISODES_LINE,
  type MemoryContents,
  type MemoryQuality,
} from '../knowledge/memory/memory-version.js';
import { consolidate } from '../knowledge/memory/timeless-facts.js';
import { recordSuggestions } from '../knowledge/review/record-findings.js';
import type { EpisodeMeasurements } from '../ml/episodic/measure.js';
import { trainMemory } from '../ml/episodic/train-memory.js';
import { qualityOf } from '../ml/evaluate/ranks.js';
import { reliabilityOf } from '../ml/evaluate/reliability.js';
import { learnLine } from './learn-line.js';
import { updateRun } from './lease.js';
import { deleteLine } from './manage-models.js';
import { readMark, writeMark } from './marks.js';
import { lineFolder, liveVersion } from './model-registry.js';
import { type RunOptions, withRun } from './run.js';
import { findRun } from './runs.js';
import { serveLines } from './serve-lines.js';
import type { Job } from './steps.js';

/** Trains a version of the episodes' model, if there are episodes between entities. */
export async function memoryStep(job: Job): Promise<void> {
  const { store, training, onProgress } = job;
  const log = await readEpisodeLog(store, (done) => onProgress?.({ stage: 'Reading the episodes', done }));
  if (log.froms.length === 0) return forget(job);
  await learnLine(job, EPISODES_LINE, logDigest(log), () =>
    learnEpisodes(log, { ...job, seed: training?.seed }),
  );
}

/** No later version would replace one that holds what was removed or erased, nor withdraw what it offered. */
async function forget(job: Job): Promise<void> {
  if (!(await liveVersion(lineFolder(job.modelsFolder, EPISODES_LINE)))) return;
  await recordSuggestions(job.store, 'episodes', []);
  await deleteLine(job, EPISODES_LINE);
}

function learnEpisodes(log: EpisodeLog, options: RunOptions): Promise<Trained<MemoryContents>> {
  const names = memoryNamesIn(log);
  return withRun(options, async (run) => {
    const { memory, fillIn, forecast } = await trainMemory(run, encodeLog(log, names));
    const { trials } = fillIn;
    return {
      contents: { names, memory, fillIn: summarise(fillIn), forecast: forecast && summarise(forecast) },
      arena: run.team.arena,
      method: 'tntcomplex',
      examples: log.froms.length,
      heldOut: {
        measure: 'MRR',
        keys: Int32Array.from(trials, ({ key }) => key),
        model: Float32Array.from(trials, ({ rank }) => 1 / rank),
        baseline: Float32Array.from(trials, ({ baselineRank }) => 1 / baselineRank),
      },
    };
  });
}

function summarise({ trials, forecasts }: EpisodeMeasurements): MemoryQuality {
  return {
    count: trials.length,
    mrr: qualityOf(trials.map(({ rank }) => rank)).mrr,
    baselineMrr: qualityOf(trials.map(({ baselineRank }) => baselineRank)).mrr,
    reliability: reliabilityOf(forecasts),
  };
}

/** Offers the timeless facts that the episodes show to the stewards, in place of those offered before. */
export async function consolidationStep({
  store,
  run,
  modelsFolder,
  coverages,
  onProgress,
}: Job): Promise<void> {
  const memory = await followMemory(
    store,
    serveLines(store, modelsFolder, () => {}),
    coverages,
  )();
  if (!memory) return;
  // An interval can run out with no write.
  const mark = `${memory.version} ${memory.position} ${memory.marginals.hasIntervals && memory.presentStep}`;
  if (run.trigger === 'schedule' && mark === (await readMark(store, 'consolidated'))) return;

  onProgress?.({ stage: 'Consolidating episodes', done: 0, total: 1 });
  const offered = await consolidate(store, memory);
  await store.write(async (transaction) => {
    const { findings = { facts: 0, flags: 0, suggestions: 0 } } = (await findRun(transaction, run.id))!;
    await updateRun(transaction, run.id, {
      findings: { ...findings, suggestions: findings.suggestions + offered },
    });
    await writeMark(transaction, 'consolidated', mark);
  });
}
