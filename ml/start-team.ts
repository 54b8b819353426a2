import { createRequire } from 'node:module';
import type { Arena } from './compute/arena.js';
import { Team } from './compute/team.js';

/** Threads that know every task of `ml/`: by default one per core, up to eight. */
export function startTeam(threads?: number, arena?: Arena): Promise<Team> {
  return Team.start(createRequire(import.meta.url).resolve('#dist/ml/worker.js'), threads, arena);
}
