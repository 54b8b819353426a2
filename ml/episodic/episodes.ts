import { mix } from '../compute/random.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import type { Triples } from '../graph/graph.js';

/** Triples that hold from one step of time to another, both included. */
export interface Episodes extends Triples {
  starts: Int32Array;
  ends: Int32Array;
}

/** The end of an interval that has none, and a step later than any other. */
export const OPEN = 2 ** 29;

export interface Numbering {
  /** [entity] → a hash of its id. */
  hashes: Int32Array;
  /** [predicate] → a hash of its id. */
  predicateHashes: Int32Array;
  /** The steps from 0 to just below this get time vectors. A few episodes may lie outside them. */
  stepCount: number;
  /** What step 0 is on the calendar, so that an episode's hash is the same from night to night. */
  firstStep: number;
}

/** All that the episodes' model learns from, in integers. */
export interface Chronicle extends Numbering {
  episodes: Episodes;
}

function pickEpisodes(episodes: Episodes, picked: Int32Array): Episodes {
  const [subjects, predicates, objects, starts, ends] = (
    ['subjects', 'predicates', 'objects', 'starts', 'ends'] as const
  ).map((name) => sharedIntegers(picked.map((i) => episodes[name][i])));
  return { subjects, predicates, objects, starts, ends };
}

export function filterEpisodes(episodes: Episodes, keep: (index: number) => boolean): Episodes {
  return pickEpisodes(episodes, episodes.starts.map((_, i) => i).filter(keep));
}

/** The episodes as they stood at the end of a step: what had not ended by then was still open. */
export function episodesUpTo(episodes: Episodes, step: number): Episodes {
  const past = filterEpisodes(episodes, (i) => episodes.starts[i] <= step);
  past.ends.forEach((end, i) => (past.ends[i] = end > step ? OPEN : end));
  return past;
}

/** A hash of a triple and a step, which does not depend on how anything is numbered. */
export function occasionHash(
  { hashes, predicateHashes, firstStep }: Numbering,
  subject: number,
  predicate: number,
  object: number,
  step: number,
): number {
  return mix(mix(mix(hashes[subject], predicateHashes[predicate]), hashes[object]), (firstStep + step) | 0);
}

/** How many steps the second span lies after the first: 0 if they overlap, and below 0 if it lies before. */
export function lagBetween(start: number, end: number, otherStart: number, otherEnd: number): number {
  return otherStart > end ? otherStart - end : Math.min(0, otherEnd - start);
}
