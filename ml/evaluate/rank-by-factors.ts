import { padded, rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { sharedFloats } from '../compute/shared-arrays.js';
import type { Team } from '../compute/team.js';
import { type Factors, queryMaker } from '../factors/factors.js';
import { answersOf, type Graph, type Triples } from '../graph/graph.js';
import { countOf } from '../graph/triples.js';
import { meanRank, questionAt, type Ranks } from './ranks.js';

const BATCH_SIZE = 64;

interface Job {
  factors: Factors;
  triples: Triples;
  /** The true triples, which do not count as rivals. They include `triples`. */
  known: Graph;
  ranks: Ranks;
}

/** Ranks each answer among all entities by the factors' logit alone. */
export async function rankByFactors(
  team: Team,
  factors: Factors,
  triples: Triples,
  known: Graph,
): Promise<Ranks> {
  const ranks = sharedFloats(countOf(triples) * 2);
  await team.run(rankBatchesByFactors, { factors, triples, known, ranks });
  return ranks;
}

export function rankBatchesByFactors(member: Member, { factors, triples, known, ranks }: Job): void {
  const { arena } = member;
  const { entities } = factors;
  const { ask } = queryMaker(arena, factors, BATCH_SIZE);
  // The padding multiplies whatever follows the entity vectors in the arena, and is never read.
  const logits = arena.allocate(BATCH_SIZE, padded(entities.rows));
  for (const batch of member.claim(Math.ceil(ranks.length / BATCH_SIZE))) {
    const first = batch * BATCH_SIZE;
    const length = Math.min(BATCH_SIZE, ranks.length - first);
    const questions = Array.from({ length }, (_, i) => questionAt(triples, first + i));
    const slots = Int32Array.from(questions, ({ slot }) => slot);
    const { queries } = ask(slots, (i) => rowOf(entities, questions[i].entity));
    arena.clear(logits);
    arena.addProduct(sliceRows(logits, 0, length), queries, entities, 'b');
    questions.forEach(({ entity, slot, answer }, i) => {
      const row = arena.floats(sliceRows(logits, i, i + 1));
      const own = row[answer];
      for (const other of answersOf(known, entity, slot)) row[other] = -Infinity;
      let better = 0;
      let tied = 0;
      for (let rival = 0; rival < entities.rows; rival++) {
        if (row[rival] > own) better++;
        else if (row[rival] === own) tied++;
      }
      ranks[first + i] = meanRank(better, tied);
    });
  }
}
