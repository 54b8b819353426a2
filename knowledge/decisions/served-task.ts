import type { History } from '../../ml/decisions/history.js';
import { openModel, type Reading } from '../../ml/decisions/task-model.js';
import { type LiveLine, liveLine } from '../inference/lines.js';
import type { Knowledge } from '../knowledge.js';
import { lineOf } from './declared-tasks.js';
import { definitionOf, type Peer, type TaskVersion } from './task-version.js';
import { TaskVocabulary } from './task-vocabulary.js';
import type { Task } from './task.js';
import type { Entry } from './timeline.js';

/** A version, ready to answer, and without the entities that have been erased since its training. */
export interface ServedTask extends Omit<TaskVersion, 'peers'> {
  version: string;
  vocabulary: TaskVocabulary;
  /** [option] → its parts; undefined if it names an erased entity, or stands for the rare ones. */
  options: (Entry[] | undefined)[];
  /** Each with the place of its first profile. */
  peers: Map<string, Peer & { firstProfile: number }>;
  read(history: History, fold?: number): Reading;
}

const opened = new WeakMap<LiveLine<TaskVersion>, Promise<ServedTask>>();

/** A model of an earlier declaration is not served: it may use an input that was taken out for leaking. */
export async function liveTaskVersion(knowledge: Knowledge, task: Task) {
  const live = await liveLine<TaskVersion>(knowledge, lineOf(task));
  return live?.contents.definition === definitionOf(task) ? live : undefined;
}

export async function serveTask(knowledge: Knowledge, task: Task): Promise<ServedTask | undefined> {
  const live = await liveTaskVersion(knowledge, task);
  if (live && !opened.has(live)) opened.set(live, open(live));
  return live && opened.get(live);
}

async function open(live: LiveLine<TaskVersion>): Promise<ServedTask> {
  const { contents, version } = live;
  const isErased = (term: Entry['object']) => typeof term === 'string' && live.isErased(term);
  const peers: ServedTask['peers'] = new Map();
  let firstProfile = 0;
  for (const peer of contents.peers) {
    if (!isErased(peer.id)) peers.set(peer.id, { ...peer, firstProfile });
    firstProfile += peer.moments?.length ?? 0;
  }
  return {
    ...contents,
    version,
    vocabulary: new TaskVocabulary(contents.names, isErased),
    options: contents.names.options.map((parts) =>
      parts.some(({ object }) => isErased(object)) ? undefined : parts,
    ),
    peers,
    read: await openModel(contents.model),
  };
}
