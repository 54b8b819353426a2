import { chooseEngine, type EngineName } from '../ml/compute/engine.js';
import type { Arena } from '../ml/compute/arena.js';
import { startTeam } from '../ml/start-team.js';
import type { Progress, Run } from '../ml/run.js';

export interface RunOptions {
  /** The best that works here, if left out. */
  engine?: EngineName;
  /** One per core, up to eight, if left out. */
  threads?: number;
  seed?: number;
  onProgress?: (progress: Progress) => void;
}

/** Runs `work` with a team of threads, which end with it. */
export async function withRun<Result>(
  options: RunOptions,
  work: (run: Run) => Promise<Result>,
  arena?: Arena,
): Promise<Result> {
  const { engine, threads, seed = 1, onProgress = () => {} } = options;
  await using team = await startTeam(threads, arena);
  return await work({ team, engine: chooseEngine(team.arena, engine), seed, onProgress });
}
