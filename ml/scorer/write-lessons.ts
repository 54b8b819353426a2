import type { Member } from '../compute/member.js';
import { type Random, randomBelow, seededRandom, shuffle } from '../compute/random.js';
import { answersOf, degreeOf, hasEdge, inverse, predicateOf } from '../graph/graph.js';
import { FEATURE_COUNT } from './feature-layout.js';
import { type Fold, isMeasured } from './fold.js';
import { type Lessons, lessonWriter, MAX_LIST_ROWS } from './lessons.js';
import { Reasoner } from './reasoner.js';
import { type SampledQuestion, sampleQuestions } from './sample-questions.js';
import { CHANGED, NEW, trainedScene, vectorEstimator } from './scene.js';

const MAX_POSITIVES = 48;
/** Wrong answers down to this place are all kept. Further ones are kept ever more rarely, and weigh more. */
const SURE_PLACES = Number(process.env.SPL ?? 6);
/** Wrong answers that were not nominated, because callers may ask about any triple. */
const STRAY_ANSWERS = 2;

interface Job {
  fold: Fold;
  /** The share of the questions to put again, about an entity that is provisional or in a graph that is all new. */
  provisionalShare: number;
  seed: number;
}

/** Describes the answers to a sample of a fold's questions, labelled by whether they are held-out facts. */
export function writeLessons(member: Member, { fold, provisionalShare, seed }: Job): Lessons {
  const { arena } = member;
  const { learned, graph, hashes } = fold;
  const scene = trainedScene(arena, graph, learned.factors, hashes);
  const reasoner = new Reasoner(arena, learned, scene);
  const estimateVector = vectorEstimator(arena, learned.factors);
  const [estimate, nothing] = [0, 0].map(() => arena.allocate(1, learned.factors.entities.columns).at);
  const questions = member.shareOf(sampleQuestions(fold, reasoner.kindOf, seededRandom(seed)));
  const writer = lessonWriter(arena, 3 * questions.length * MAX_LIST_ROWS, FEATURE_COUNT);
  const random = seededRandom(seed, member.index);

  function teach(question: SampledQuestion): void {
    reasoner.consider(question.entity, question.slot);
    const { answers, labels, weights } = sampleAnswers(reasoner, fold, question, random);
    const list = { predicate: predicateOf(question.slot), weight: question.weight, offset: fold.offset, labels, weights };
    if (answers.length > 0) writer.add(list, reasoner.describe(answers));
  }

  for (const question of questions) {
    teach(question);
    if (random() >= provisionalShare) continue;
    const { entity } = question;
    const [standing, vector] = [scene.standings[entity], scene.vectors[entity]];
    scene.standings[entity] = random() < 0.5 ? NEW : CHANGED;
    estimateVector(scene, entity, (scene.vectors[entity] = estimate));
    teach(question);
    [scene.standings[entity], scene.vectors[entity]] = [standing, vector];
  }
  scene.standings.fill(NEW);
  scene.vectors.fill(nothing);
  scene.sketches.fill(nothing);
  for (const question of questions) if (random() < provisionalShare) teach(question);
  return writer.finish();
}

function sampleAnswers(reasoner: Reasoner, fold: Fold, { entity, slot }: SampledQuestion, random: Random) {
  const { graph, heldOut } = fold;
  const sample = { answers: [] as number[], labels: [] as number[], weights: [] as number[] };
  const add = (answer: number, label: number, weight: number) => {
    if (isMeasured(fold, entity, slot, answer) || sample.answers.length === MAX_LIST_ROWS) return;
    sample.answers.push(answer);
    sample.labels.push(label);
    sample.weights.push(weight);
  };
  const isWrong = (answer: number) => !hasEdge(heldOut, entity, slot, answer);

  const positives = answersOf(heldOut, entity, slot).filter((answer) => degreeOf(graph, answer) > 0);
  const positiveWeight = Math.max(1, positives.length / MAX_POSITIVES);
  for (const answer of shuffle(positives, random).slice(0, MAX_POSITIVES)) add(answer, 1, positiveWeight);

  const nominees = reasoner.nominate();
  const { members } = reasoner.kindOf(inverse(slot));
  const addStray = (answer: number, weight: number) => {
    if (!nominees.has(answer) && isWrong(answer) && reasoner.isOpen(answer)) add(answer, 0, weight);
  };
  for (let i = 0; i < STRAY_ANSWERS && members.length > 0; i++) {
    addStray(members[randomBelow(members.length, random)], members.length / STRAY_ANSWERS);
  }
  const anyone = randomBelow(graph.entityCount, random);
  if (!reasoner.kindOf(inverse(slot)).admits(anyone)) addStray(anyone, 10);

  for (const [answer, place] of nominees) {
    const rate = Math.min(1, (SURE_PLACES + positives.length / 2) / (place + 1));
    if (random() < rate && isWrong(answer)) add(answer, 0, 1 / rate);
  }
  return sample;
}
