import type { LivePredictor } from '../../knowledge/inference/live-predictor.js';
import type { ModelVersion } from '../../knowledge/inference/model-version.js';
import { forwardSlot, inverse } from '../../ml/graph/graph.js';
import { popularityBonus } from '../../ml/scorer/nominator.js';
import { DEPTH } from '../../ml/scorer/reasoner.js';
import { Scorer } from '../../ml/scorer/scorer.js';
import { TopItems } from '../../ml/scorer/top-items.js';
import type { Direction } from '../../store/records.js';

export interface Question {
  entity: string;
  predicate: string;
  direction: Direction;
}

/**
 * The share of the exact top 10 that a predictor's top 10 holds. `version` is the one that it was made from. Exact is
 * the full scorer's choice among either of these:
 * - `nominees`: the paths' nominees, and the factors' by float products with every candidate. A tenth of a second a
 *   question, for a million candidates.
 * - `everyone`: every candidate. Ten seconds a question.
 */
export function shareOfExactTopTen(
  { arena, model }: Pick<ModelVersion, 'arena' | 'model'>,
  predictor: LivePredictor,
  questions: Question[],
  among: 'nominees' | 'everyone' = 'nominees',
): number {
  const { vocabulary, live } = predictor.graph;
  const { graph, vectors } = live.view;
  const scorer = new Scorer(arena, model.learned, model.networks, live.view);
  const { reasoner, nominator } = scorer;

  function exactTopTen(entity: number, slot: number): number[] {
    reasoner.consider(entity, slot);
    let answers: number[] = [];
    for (let answer = 0; answer < graph.entityCount; answer++)
      if (nominator.isCandidate(answer)) answers.push(answer);
    if (among === 'nominees') {
      const keys = answers.map(
        (answer) =>
          arena.kernels.dot(reasoner.query, vectors[answer], model.learned.factors.entities.columns) +
          popularityBonus(reasoner, answer),
      );
      answers = [...nominator.nominate(highest(DEPTH, answers, keys)).keys()];
    }
    return highest(10, answers, scorer.score(entity, slot, answers));
  }

  const found = questions.flatMap(({ entity, predicate, direction }) => {
    const list = predictor.rank(entity, predicate, direction);
    if (typeof list === 'string') return [];
    const served = list.slice(0, 10).map(({ subject, object }) => (direction === 'out' ? object : subject));
    const slot = forwardSlot(vocabulary.link(predicate)!);
    return exactTopTen(vocabulary.entity(entity)!, direction === 'out' ? slot : inverse(slot)).map((answer) =>
      served.includes(vocabulary.idOf(answer)),
    );
  });
  return found.filter(Boolean).length / found.length;
}

function highest(count: number, items: number[], keys: number[]): number[] {
  const top = new TopItems(count);
  items.forEach((item, i) => top.offer(item, keys[i]));
  return top.items();
}
