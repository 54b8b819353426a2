import type { EngineName } from './compute/engine.js';
import type { Team } from './compute/team.js';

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

/** There is too little to learn from. Its message says what is lacking. */
export class Unlearnable extends Error {}
