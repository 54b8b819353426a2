import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { randomBelow, seededRandom } from '../compute/random.js';
import { FEATURE_COUNT } from '../scorer/feature-layout.js';
import { type Lessons, lessonWriter } from '../scorer/lessons.js';
import { corrupter, type Edge } from './corrupt.js';
import { factDescriber, type Inspection, listsOf } from './fact-describer.js';

const FACTS_PER_LIST = 16;
/** Of the mistakes, those that take the true fact's place. The others stand beside it. */
const IN_PLACE_SHARE = 0.35;

export interface Description {
  /** Stored facts are the positives, and made-up mistakes the negatives. */
  lessons: Lessons;
  /** [row] → its place in `links`, or −1 for a mistake. */
  places: number[];
}

/** Describes facts, each with its own edge taken out of the graph, and made-up mistakes beside them. */
export function describeFacts(
  member: Member,
  job: Inspection & { mistakesPerFact: number; seed: number },
): Description {
  const { arena } = member;
  const { learned, links, mistakesPerFact } = job;
  const describer = factDescriber(arena, job);
  const random = seededRandom(job.seed, member.index);
  const { corrupt, peersOf } = corrupter(describer.graph, learned.signature.linkCount, links, random);
  const lists = member.shareOf(listsOf(job, FACTS_PER_LIST));
  const rowsPerList = FACTS_PER_LIST * (2 + Math.ceil(mistakesPerFact));
  const writer = lessonWriter(arena, lists.length * rowsPerList, FEATURE_COUNT);
  const rows = arena.allocate(rowsPerList, FEATURE_COUNT);
  const places: number[] = [];

  for (const facts of lists) {
    const peers = peersOf(facts[0]);
    const labels: number[] = [];
    const describe = (edge: Edge, place: number) => {
      describer.describe(edge, rowOf(rows, labels.length));
      labels.push(Number(place >= 0));
      places.push(place);
    };
    const describeMistakes = (share: number, sourceOf: () => number) => {
      for (let made = Math.floor(share * mistakesPerFact + random()); made > 0; made--) {
        const mistake = corrupt(sourceOf());
        if (mistake) describe(mistake, -1);
      }
    };
    for (const place of facts) {
      describer.without(place, (edge) => {
        describe(edge, place);
        describeMistakes(IN_PLACE_SHARE, () => place);
      });
      describeMistakes(1 - IN_PLACE_SHARE, () => peers[randomBelow(peers.length, random)]);
    }
    const weights = labels.map((label) => (label ? 1 : 1 / mistakesPerFact));
    const list = { predicate: links.predicates[facts[0]], weight: 1, offset: 0, labels, weights };
    writer.add(list, sliceRows(rows, 0, labels.length));
  }
  return { lessons: writer.finish(), places };
}
