import type { Member } from '../compute/member.js';
import { seededRandom } from '../compute/random.js';
import { popularityRanker } from '../evaluate/popularity.js';
import { ranksIn } from '../evaluate/rank-answers.js';
import type { Forecast } from '../evaluate/reliability.js';
import { graphOf } from '../graph/dataset.js';
import { answersOf, forwardSlot, type Graph, hasEdge, holdersBySlot, predicateOf } from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import { filterTriples, triplesIn } from '../graph/triples.js';
import type { Run } from '../run.js';
import { type Fold, isMeasured } from '../scorer/fold.js';
import type { Network } from '../scorer/network.js';
import { sigmoid } from '../scorer/probability.js';
import { sampleQuestions } from '../scorer/sample-questions.js';
import { Scorer } from '../scorer/scorer.js';

/** How one held-out fact fared, asked for from one end. */
export interface Trial {
  entity: number;
  slot: number;
  answer: number;
  rank: number;
  popularityRank: number;
}

export interface Measurements {
  trials: Trial[];
  /** For the first ten answers of a weighted sample of all questions. */
  forecasts: (Forecast & { slot: number })[];
}

interface Job {
  fold: Fold;
  networks: Network[];
  /** The fold's measured facts. */
  measured: Graph;
  seed: number;
}

const SERVED = 10;

export async function measureFolds(
  { team, seed, onProgress }: Run,
  folds: Fold[],
  networks: Network[],
): Promise<Measurements> {
  const parts: Measurements[] = [];
  for (const [done, fold] of folds.entries()) {
    onProgress({ stage: 'Measuring', done, total: folds.length });
    const heldOut = triplesIn(fold.heldOut);
    const { subjects, predicates, objects } = heldOut;
    const kept = filterTriples(heldOut, (i) =>
      isMeasured(fold, subjects[i], forwardSlot(predicates[i]), objects[i]),
    );
    const measured = graphOf({ signature: fold.learned.signature, hashes: fold.hashes }, kept);
    parts.push(...(await team.run(measureFold, { fold, networks, measured, seed })));
  }
  return {
    trials: parts.flatMap(({ trials }) => trials),
    forecasts: parts.flatMap(({ forecasts }) => forecasts),
  };
}

/** Puts questions to a fold's model as a caller would, and checks the answers that the scorer was not fitted on. */
export function measureFold(member: Member, { fold, networks, measured, seed }: Job): Measurements {
  const { learned, graph, known, view } = fold;
  const scorer = new Scorer(member.arena, learned, networks, view);
  const popularityRankOf = popularityRanker(graph, known);
  // An entity with no other fact gets no list, and counts as a miss.
  const lonely = holdersBySlot(measured).flatMap((holders, slot) =>
    holders
      .filter((entity) => !hasFacts(graph, learned.signature, entity))
      .map((entity) => ({ entity, slot, weight: 1 })),
  );
  const questions = sampleQuestions({ ...fold, heldOut: measured }, seededRandom(seed));
  const { trials, forecasts }: Measurements = { trials: [], forecasts: [] };
  for (const { entity, slot, weight } of member.shareOf([...questions, ...lonely])) {
    const list = scorer.rank(entity, slot);
    const rankOf = ranksIn(list, (answer) => hasEdge(known, entity, slot, answer));
    for (const answer of answersOf(measured, entity, slot)) {
      trials.push({
        entity,
        slot,
        answer,
        rank: rankOf(answer),
        popularityRank: popularityRankOf(entity, slot, answer),
      });
    }
    for (const { answer, logit } of list.slice(0, SERVED)) {
      const isTrue = hasEdge(measured, entity, slot, answer);
      // A validation fact is neither a hit nor a miss for a fold that did not hold it out.
      if (!isMeasured(fold, entity, slot, answer) || isTrue !== hasEdge(known, entity, slot, answer))
        continue;
      forecasts.push({ slot, chance: sigmoid(logit + fold.offsets[predicateOf(slot)]), isTrue, weight });
    }
  }
  return { trials, forecasts };
}
