import { createHash } from 'node:crypto';
import { learnScenes, SCENES_LINE } from '../knowledge/perception/learn-scenes.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { readShelf } from '../store/read-shelf.js';
import { type Scene, sceneShelf } from '../store/scenes.js';
import { learnLine } from './learn-line.js';
import { deleteLine } from './manage-models.js';
import { lineFolder, liveVersion } from './model-registry.js';
import { withRun } from './run.js';
import type { Job } from './steps.js';

/** Trains the model that `perceive` uses, if there are scenes. */
export async function sceneStep(job: Job): Promise<void> {
  const scenes: Scene[] = [];
  const digest = createHash('sha256');
  for await (const page of readShelf(job.store, sceneShelf)) {
    scenes.push(...page);
    digest.update(JSON.stringify(page));
    job.onProgress?.({ stage: 'Reading the scenes', done: scenes.length });
  }
  const live = await liveVersion(lineFolder(job.modelsFolder, SCENES_LINE));
  // No later version would replace one that holds what was removed or erased.
  if (scenes.length === 0) return live && deleteLine(job, SCENES_LINE);
  const factorModel = job.training?.model ?? (live?.method as FactorModelName | undefined) ?? 'complex';
  await learnLine(job, SCENES_LINE, digest.digest('hex'), () =>
    withRun({ ...job, seed: job.training?.seed }, (run) => learnScenes(run, scenes, { factorModel })),
  );
}
