import type { Arena } from '../compute/arena.js';
import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Random } from '../compute/random.js';
import { GEOMETRY_COLUMNS, sceneGeometry } from './geometry.js';
import type { Pair } from './pair-network.js';
import { type Prior, priorColumns, priorReader } from './prior.js';
import { classOf, type LabelledPair, type LabelledScene, pairsIn, UNKNOWN_CLASS } from './scenes.js';
import { UNKNOWN_SHARE } from './triple-counts.js';

/** A pair, and the outputs that are true of it. */
export interface Lesson extends Pair {
  labels: number[];
}

export type BareLesson = Omit<Lesson, 'prior'>;

const ROWS_AT_ONCE = 256;

/** A lesson for each of the scenes' pairs, in order. */
export function writeLessons(arena: Arena, scenes: LabelledScene[], random: Random): BareLesson[] {
  const rows = arena.allocate(pairsIn(scenes), GEOMETRY_COLUMNS);
  const values = arena.floats(rows);
  const lessons: BareLesson[] = [];
  for (const { regions, pairs } of scenes) {
    const describe = sceneGeometry(regions);
    const classAt = (at: number) => (random() < UNKNOWN_SHARE ? UNKNOWN_CLASS : classOf(regions[at]));
    for (const { subject, object, predicates: labels } of pairs) {
      const geometry = rowOf(rows, lessons.length);
      describe(subject, object, values, geometry - rows.at);
      lessons.push({ subject: classAt(subject), object: classAt(object), geometry, labels });
    }
  }
  return lessons;
}

/** Gives each lesson the first `width` columns of the prior's row for its classes. */
export function withPrior(arena: Arena, bare: BareLesson[], prior: Prior, width: number): Lesson[] {
  const rows = arena.allocate(bare.length, width);
  const lessons = bare.map(({ subject, object, geometry, labels }, i) => ({
    subject,
    object,
    geometry,
    labels,
    prior: rowOf(rows, i),
  }));
  using _ = arena.scope();
  const read = priorReader(arena, prior, ROWS_AT_ONCE);
  const wholeRows = arena.allocate(ROWS_AT_ONCE, priorColumns(prior.predicateCount));
  const sorted = lessons.toSorted((a, b) => a.subject - b.subject);
  for (let from = 0, to = 0; from < sorted.length; from = to) {
    while (to < from + ROWS_AT_ONCE && sorted[to]?.subject === sorted[from].subject) to++;
    const run = sorted.slice(from, to);
    const objects = run.map(({ object }) => object);
    read(run[0].subject, objects, sliceRows(wholeRows, 0, run.length));
    run.forEach((lesson, i) => arena.kernels.copy(lesson.prior, rowOf(wholeRows, i), width));
  }
  return lessons;
}

/** The scene with one predicate, which is "related", and with this share of the pairs that are not. */
export function withUnrelatedPairs(scene: LabelledScene, share: number, random: Random): LabelledScene {
  const size = scene.regions.length;
  const related = new Set(scene.pairs.map(({ subject, object }) => subject * size + object));
  const pairs: LabelledPair[] = [];
  for (let subject = 0; subject < size; subject++) {
    for (let object = 0; object < size; object++) {
      if (related.has(subject * size + object)) pairs.push({ subject, object, predicates: [0] });
      else if (subject !== object && random() < share) pairs.push({ subject, object, predicates: [] });
    }
  }
  return { ...scene, pairs };
}
