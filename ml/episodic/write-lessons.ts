import type { Member } from '../compute/member.js';
import { randomBelow, seededRandom, shuffle } from '../compute/random.js';
import { predicateOf } from '../graph/graph.js';
import { type Lessons, lessonWriter, MAX_LIST_ROWS } from '../scorer/lessons.js';
import { answerFinder, type Exercise } from './exercise.js';
import { FEATURE_COUNT } from './feature-layout.js';
import { EpisodeReasoner } from './reasoner.js';
import type { SampledQuestion } from './sample-questions.js';

const MAX_POSITIVES = 32;
/** Wrong answers down to this place are all kept, where there is a right one and where there is none. */
const SURE_PLACES = { answered: 3, unanswered: 1 };
/** Wrong answers that were not nominated, because callers may ask about any triple. */
const STRAY_ANSWERS = 2;
/** Of the questions without vectors: the share that see no later step, as a question about today does. */
const LATEST_SHARE = 0.3;

interface Job {
  exercise: Exercise;
  questions: SampledQuestion[];
  seed: number;
}

/** Describes the answers to some of an exercise's questions, labelled by whether they are true. */
export function writeEpisodeLessons(member: Member, { exercise, questions: all, seed }: Job): Lessons {
  const { recollection, history } = exercise;
  const reasoner = new EpisodeReasoner(member.arena, recollection, history);
  const answersOf = answerFinder(exercise);
  const questions = member.shareOf(all);
  const random = seededRandom(seed, member.index);
  const writer = lessonWriter(member.arena, questions.length * MAX_LIST_ROWS, FEATURE_COUNT);

  for (const question of questions) {
    if (!recollection.vectors && random() < LATEST_SHARE)
      question.known = Math.min(question.known, question.step);
    reasoner.consider(question);
    const nominees = reasoner.nominate();
    const truths = answersOf(question);
    const [answers, labels, weights] = [0, 0, 0].map((): number[] => []);
    const add = (answer: number, weight: number) => {
      if (answers.length === MAX_LIST_ROWS) return;
      answers.push(answer);
      labels.push(Number(truths.has(answer)));
      weights.push(weight);
    };
    const isAskable = (answer: number) => reasoner.knows(answer) && reasoner.isOpen(answer);
    if (!reasoner.knows(question.entity)) continue;

    const positives = [...truths].filter(isAskable);
    const shown = shuffle(positives, random).slice(0, MAX_POSITIVES);
    for (const answer of shown) add(answer, positives.length / shown.length);
    const strays = STRAY_ANSWERS + 2 * shown.filter((answer) => !nominees.has(answer)).length;
    for (let i = 0; i < strays; i++) {
      const answer = randomBelow(history.entityCount, random);
      if (!nominees.has(answer) && !truths.has(answer) && isAskable(answer))
        add(answer, history.entityCount / strays);
    }
    const surePlaces = shown.length > 0 ? SURE_PLACES.answered + shown.length / 2 : SURE_PLACES.unanswered;
    for (const [answer, place] of nominees) {
      const rate = Math.min(1, surePlaces / (place + 1));
      if (random() < rate && !truths.has(answer)) add(answer, 1 / rate);
    }
    const list = {
      predicate: predicateOf(question.slot),
      weight: question.weight,
      offset: 0,
      labels,
      weights,
    };
    if (answers.length > 0) writer.add(list, reasoner.describe(answers));
  }
  return writer.finish();
}
