import type { Member } from '../compute/member.js';
import { mix } from '../compute/random.js';
import { ranksIn } from '../evaluate/rank-answers.js';
import type { Forecast } from '../evaluate/reliability.js';
import { predicateOf } from '../graph/graph.js';
import { sigmoid } from '../scorer/probability.js';
import { EpisodeScorer, type Scorers } from './episode-scorer.js';
import { occasionHash } from './episodes.js';
import { answerFinder, type Exercise } from './exercise.js';
import { frequentAnswers } from './frequent-answers.js';
import type { SampledQuestion } from './sample-questions.js';

export interface EpisodeMeasurements {
  /** How each true answer fared. Its key is the same from night to night. */
  trials: { key: number; rank: number; baselineRank: number }[];
  /** For the first ten answers of a weighted sample of all questions. */
  forecasts: Forecast[];
}

const SERVED = 10;

/** Puts the questions that the scorers were not fitted on, as a caller would. */
export function measureExercise(
  member: Member,
  { exercise, questions, scorers }: { exercise: Exercise; questions: SampledQuestion[]; scorers: Scorers },
): EpisodeMeasurements {
  const { numbering, recollection, history } = exercise;
  const scorer = new EpisodeScorer(member.arena, recollection, scorers, history);
  const [answersOf, baseline] = [answerFinder(exercise), frequentAnswers(history)];
  const { trials, forecasts }: EpisodeMeasurements = { trials: [], forecasts: [] };
  for (const question of member.shareOf(questions)) {
    const { entity, slot, step, weight } = question;
    const [list, truths] = [scorer.rank(question), answersOf(question)];
    for (const { answer, logit } of list.slice(0, SERVED))
      forecasts.push({ chance: sigmoid(logit), isTrue: truths.has(answer), weight });
    if (truths.size === 0 || list.length === 0) continue;

    const isOpen = (answer: number) => scorer.reasoner.isOpen(answer);
    const [rankOf, baselineRankOf] = [list, baseline(question).filter(({ answer }) => isOpen(answer))].map(
      (own) => ranksIn(own, (answer) => truths.has(answer)),
    );
    for (const answer of [...truths].filter(isOpen).slice(0, SERVED)) {
      const key = mix(occasionHash(numbering, entity, predicateOf(slot), answer, step), slot & 1);
      trials.push({ key, rank: rankOf(answer), baselineRank: baselineRankOf(answer) });
    }
  }
  return { trials, forecasts };
}
