import type { LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import type { Link, Prediction, Predictor } from '../knowledge/inference/predictor.js';
import { padded, rowOf } from '../ml/compute/matrix.js';
import { queryMaker } from '../ml/factors/factors.js';
import { answersOf, forwardSlot } from '../ml/graph/graph.js';
import { DEPTH } from '../ml/scorer/reasoner.js';
import { TopItems } from '../ml/scorer/top-items.js';
import type { Direction } from '../store/records.js';

const HIGHEST = 0.9999;

/**
 * The served model's factors with no rules and no scorer. A probability is as in QTO: the softmax over all entities,
 * times the number of stored answers.
 */
export function factorPredictor({ arena, model }: ModelVersion, served: LivePredictor): Predictor {
  const { vocabulary, live } = served.graph;
  const { entities } = model.learned.factors;
  const { ask } = queryMaker(arena, model.learned.factors, 1);
  const logits = arena.allocate(1, padded(entities.rows));

  function chancesFrom(id: string, predicate: string, direction: Direction) {
    const entity = vocabulary.entity(id);
    if (entity === undefined) return undefined;
    const slot = forwardSlot(vocabulary.link(predicate)!) + Number(direction === 'in');
    const query = ask(Int32Array.of(slot), () => rowOf(entities, entity)).queries.at;
    const odds = arena.floats(logits).fill(-1e9);
    for (let other = 0; other < entities.rows; other++)
      odds[other] = arena.kernels.dot(query, rowOf(entities, other), entities.columns);
    const total = arena.kernels.exponentiate(
      logits.at,
      arena.kernels.maximum(logits.at, odds.length),
      odds.length,
    );
    const stored = answersOf(live.view.graph, entity, slot);
    for (const answer of stored) odds[answer] = 0;
    const predictionOf = (answer: number): Prediction => {
      const [subject, object] =
        direction === 'out' ? [id, vocabulary.idOf(answer)] : [vocabulary.idOf(answer), id];
      const probability = Math.min(HIGHEST, (odds[answer] / total) * Math.max(1, stored.length));
      return { subject, predicate, object, probability, provisional: false };
    };
    return { odds, predictionOf };
  }

  function rank(id: string, predicate: string, direction: Direction) {
    const chances = chancesFrom(id, predicate, direction);
    if (!chances) return 'no-facts';
    const top = new TopItems(DEPTH);
    for (let answer = 0; answer < entities.rows; answer++) top.offer(answer, chances.odds[answer]);
    return top.items().map(chances.predictionOf);
  }

  /** The links of one step of a question share an end, and are asked from there. */
  function score(links: readonly Link[]) {
    const { subject, predicate, object } = links[0];
    const isOut = links.every((link) => link.subject === subject);
    const chances = isOut ? chancesFrom(subject, predicate, 'out') : chancesFrom(object, predicate, 'in');
    return links.map((link) => {
      const answer = vocabulary.entity(isOut ? link.object : link.subject);
      return chances && answer !== undefined ? chances.predictionOf(answer) : 'no-facts';
    });
  }
  return { version: served.version, rank, score } as Predictor;
}
