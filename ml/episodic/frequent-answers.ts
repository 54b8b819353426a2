import type { Answer } from '../scorer/scorer.js';
import { type History, Timeline } from './history.js';
import { centreOf, type Question } from './question.js';

const EPISODES_COUNTED = 16_384;

/**
 * The baseline: a question's answers in other steps, by how often each was given. Ties, and all other answers, go by
 * how often they answer the slot for anyone.
 */
export function frequentAnswers(history: History) {
  const timeline = new Timeline(history);
  const counts = new Float64Array(history.entityCount);
  return (question: Question): Answer[] => {
    const answers: number[] = [];
    const count = (own: Timeline, weight: number) => {
      const { edges, first, last } = own.near(centreOf(question), EPISODES_COUNTED);
      for (let place = first; place < last; place++) {
        const answer = history.partners[edges[place]];
        if (counts[answer] === 0) answers.push(answer);
        counts[answer] += weight;
      }
    };
    timeline.known = question.known;
    count(timeline.ofRole(question.entity, question.slot), EPISODES_COUNTED + 1);
    count(timeline.ofSlot(question.slot), 1);
    const list = answers.map((answer) => ({ answer, logit: counts[answer] }));
    for (const answer of answers) counts[answer] = 0;
    return list;
  };
}
