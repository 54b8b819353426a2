import { type Matrix, padded, rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { sharedFloats } from '../compute/shared-arrays.js';
import type { Team } from '../compute/team.js';
import { type Factors, queryMaker } from '../factors/factors.js';
import { answersOf, type Graph, type Triples } from '../graph/graph.js';
import { countOf } from '../graph/triples.js';
import { meanRank, questionAt, type Ranks } from './ranks.js';

const BATCH_SIZE = 128;
/** Entities are scored this many at a time, so that the logits stay in cache however large the graph is. */
const BLOCK_SIZE = 512;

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
  const answerVectors = arena.allocate(BATCH_SIZE, entities.columns);
  const allLogits = arena.allocate(BATCH_SIZE, BLOCK_SIZE);
  const logits = arena.floats(allLogits);

  /** Fills `logits`, and gives the length of their rows. The padding multiplies whatever follows, and is never read. */
  function score(queries: Matrix, vectors: Matrix): number {
    const out = { at: allLogits.at, rows: queries.rows, columns: padded(vectors.rows) };
    arena.clear(out);
    arena.addProduct(out, queries, vectors, 'b');
    return out.columns;
  }

  for (const batch of member.claim(Math.ceil(ranks.length / BATCH_SIZE))) {
    const first = batch * BATCH_SIZE;
    const length = Math.min(BATCH_SIZE, ranks.length - first);
    const questions = Array.from({ length }, (_, i) => questionAt(triples, first + i));
    const slots = Int32Array.from(questions, ({ slot }) => slot);
    const { queries } = ask(slots, (i) => rowOf(entities, questions[i].entity));
    questions.forEach(({ answer }, i) =>
      arena.kernels.copy(rowOf(answerVectors, i), rowOf(entities, answer), entities.columns),
    );
    // By the same product as its rivals', so that equal vectors tie.
    const step = score(queries, answerVectors);
    const tallies = questions.map(({ entity, slot }, i) => ({
      own: logits[i * step + i],
      answers: answersOf(known, entity, slot),
      passed: 0,
      better: 0,
      tied: 0,
    }));
    for (let from = 0; from < entities.rows; from += BLOCK_SIZE) {
      const to = Math.min(entities.rows, from + BLOCK_SIZE);
      const step = score(queries, sliceRows(entities, from, to));
      tallies.forEach((tally, i) => {
        const { own, answers } = tally;
        while (tally.passed < answers.length && answers[tally.passed] < to)
          logits[i * step + answers[tally.passed++] - from] = -Infinity;
        for (let place = i * step, end = place + to - from; place < end; place++) {
          if (logits[place] < own) continue;
          if (logits[place] === own) tally.tied++;
          else tally.better++;
        }
      });
    }
    tallies.forEach(({ better, tied }, i) => (ranks[first + i] = meanRank(better, tied)));
  }
}
