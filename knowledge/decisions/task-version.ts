import type { Profiles } from '../../ml/decisions/profiles.js';
import type { Method, TaskModel } from '../../ml/decisions/task-model.js';
import type { TaskNames } from './task-vocabulary.js';
import type { Task } from './task.js';

/** What a version of a task's line holds. */
export interface TaskVersion {
  /** See `definitionOf`. */
  definition: string;
  names: TaskNames;
  model: TaskModel;
  /** The entities that it learned from. */
  peers: Peer[];
  /** For the first of the peers' moments, in order. */
  profiles: Profiles;
  report: TaskReport;
}

export interface Peer {
  id: string;
  /** Of its last episode. */
  lastDay: number;
  eventDay?: number;
  /** Left out for those beyond the profiles. */
  moments?: PeerMoment[];
}

export interface PeerMoment {
  day: number;
  /** The next decision, whether it was the very next step, and whether it was the entity's first. */
  next?: { day: number; options: number[]; isImminent: boolean; isFirst: boolean };
}

export interface TaskReport {
  entities: number;
  events: number;
  moments: number;
  /** On entities that each model was not trained on. */
  scores: { method: Method | 'baseline'; logLoss: number; accuracy?: number; auc?: number }[];
}

/** Text that two declarations share if a model of one is a model of the other. */
export const definitionOf = (task: Task) => JSON.stringify({ ...task, label: undefined });
