import type { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import type { Random } from '../compute/random.js';
import { firstAtLeast } from '../compute/search.js';
import { queryMaker } from '../factors/factors.js';
import type { BareLesson } from './lessons.js';
import type { Prior } from './prior.js';
import { UNKNOWN_CLASS } from './scenes.js';
import type { TripleCounts } from './triple-counts.js';

/** A lesson always gets a variant once the unseen classes hold this share of what the prior expects in a place. */
const ENOUGH_UNSEEN = 0.1;

/**
 * Variants of lessons with one class changed, to make a triple that was never seen but that the prior expects: from a
 * man on a camel, a child on it. They have no rows of the prior yet.
 */
export function imagine(
  arena: Arena,
  lessons: BareLesson[],
  prior: Prior,
  counts: TripleCounts,
  classCount: number,
  random: Random,
) {
  using _ = arena.scope();
  const classes = prior.factors.entities;
  const { ask } = queryMaker(arena, prior.factors, classes.rows);
  const shares = { subject: arena.floats(prior.subjects), object: arena.floats(prior.objects) };
  const reaches = new Float64Array(classCount);
  const imagined: BareLesson[] = [];
  for (let predicate = 0; predicate < prior.predicateCount; predicate++) {
    const { queries } = ask(new Int32Array(classes.rows).fill(predicate), (id) => rowOf(classes, id));
    for (const lesson of lessons.filter(({ labels }) => labels[0] === predicate)) {
      const end = random() < 0.5 ? 'subject' : 'object';
      let [all, unseen] = [0, 0];
      for (let id = UNKNOWN_CLASS + 1; id < classCount; id++) {
        const subject = end === 'subject' ? id : lesson.subject;
        const object = end === 'object' ? id : lesson.object;
        const score = arena.kernels.dot(rowOf(queries, subject), rowOf(classes, object), classes.columns);
        const expected = Math.exp(shares[end][id] + score);
        all += expected;
        if (!counts.get(subject * prior.predicateCount + predicate)?.has(object)) unseen += expected;
        reaches[id] = unseen;
      }
      const point = (1 - random()) * Math.max(unseen, ENOUGH_UNSEEN * all);
      if (point <= unseen) imagined.push({ ...lesson, [end]: firstAtLeast(reaches, point) });
    }
  }
  return imagined;
}
