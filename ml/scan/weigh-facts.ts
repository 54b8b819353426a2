import type { Arena } from '../compute/arena.js';
import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { FEATURE_COUNT } from '../scorer/feature-layout.js';
import { MAX_LIST_ROWS, readList } from '../scorer/lessons.js';
import { type Network, networkRunner } from '../scorer/network.js';
import type { Description } from './describe-facts.js';
import { factDescriber, type Inspection, listsOf } from './fact-describer.js';

export interface Weighing {
  networks: Network[];
  /** [link] → the log odds of its being true rather than made up. Filled in here. */
  logits: Float32Array;
}

/** Weighs facts that have been described. Returns the logits of the mistakes beside them. */
export function weighDescribed(arena: Arena, descriptions: Description[], weighing: Weighing): number[] {
  const runner = networkRunner(arena, MAX_LIST_ROWS);
  const buffer = arena.allocate(MAX_LIST_ROWS, FEATURE_COUNT);
  const ofMistakes: number[] = [];
  for (const { lessons, places } of descriptions) {
    lessons.predicates.forEach((predicate, list) => {
      const rows = sliceRows(buffer, 0, readList(lessons, list, arena.floats(buffer), FEATURE_COUNT));
      runner.meanLogits(weighing.networks, predicate, rows).forEach((logit, i) => {
        const place = places[lessons.firstRows[list] + i];
        if (place < 0) ofMistakes.push(logit);
        else weighing.logits[place] = logit;
      });
    });
  }
  return ofMistakes;
}

/** Describes and weighs facts, and keeps no description. */
export function weighFacts(member: Member, job: Inspection & Weighing): void {
  const { arena } = member;
  const { describe, without } = factDescriber(arena, job);
  const runner = networkRunner(arena, MAX_LIST_ROWS);
  const rows = arena.allocate(MAX_LIST_ROWS, FEATURE_COUNT);
  const lists = listsOf(job, MAX_LIST_ROWS);
  for (const list of member.claim(lists.length)) {
    const facts = lists[list];
    facts.forEach((place, i) => without(place, (edge) => describe(edge, rowOf(rows, i))));
    runner
      .meanLogits(job.networks, job.links.predicates[facts[0]], sliceRows(rows, 0, facts.length))
      .forEach((logit, i) => (job.logits[facts[i]] = logit));
  }
}
