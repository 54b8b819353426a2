import type { Member } from '../compute/member.js';
import { type Random, randomBelow, seededRandom, shuffle } from '../compute/random.js';
import { copyGraph, GraphEditor } from '../graph/edit-graph.js';
import {
  answerCount,
  answersOf,
  degreeOf,
  forEachGroup,
  type Graph,
  hasEdge,
  inverse,
  predicateOf,
} from '../graph/graph.js';
import { hasFacts } from '../graph/signature.js';
import { FEATURE_COUNT } from './feature-layout.js';
import { type Fold, isMeasured } from './fold.js';
import { type Lessons, lessonWriter, MAX_LIST_ROWS } from './lessons.js';
import { type MemberSample, sampleMembers } from './members.js';
import { Nominator } from './nominator.js';
import { Reasoner } from './reasoner.js';
import { type SampledQuestion, sampleQuestions } from './sample-questions.js';
import { CHANGED, NEW, setVector, vectorEstimator } from './view.js';

const MAX_POSITIVES = 32;
/** Wrong answers down to this place are all kept. Further ones are kept ever more rarely, and weigh more. */
const SURE_PLACES = 6;
/** Wrong answers that were not nominated, because callers may ask about any triple. */
const STRAY_ANSWERS = 2;
/** An answer of the wrong kind stands for more than this, but a few are enough to learn that none is right. */
const MISFIT_WEIGHT = 10;
/** Of the provisional entities. */
const NEW_SHARE = 0.7;
/** Newcomers are seldom hubs, and a hub's edges are slow to take out and put back. */
const MAX_NEWCOMER_DEGREE = 100;

interface Job {
  fold: Fold;
  /** [slot] → whether every entity of the right kind truly has exactly one answer. */
  hasOneAnswer: boolean[];
  /** The share of the questions to put again, about an entity that is provisional or in a graph that is all new. */
  provisionalShare: number;
  seed: number;
}

/** Describes the answers to a sample of a fold's questions, labelled by whether they are held-out facts. */
export function writeLessons(member: Member, { fold, hasOneAnswer, provisionalShare, seed }: Job): Lessons {
  const { arena } = member;
  const { learned } = fold;
  const { catalogue, standings, vectors, lengths, hashes } = fold.view;
  const graph = copyGraph(fold.graph);
  const editor = new GraphEditor(graph);
  const view = {
    graph,
    hashes,
    standings: standings.slice(),
    vectors: vectors.slice(),
    lengths: lengths.slice(),
  };
  const reasoner = new Reasoner(arena, learned, view);
  const nominator = new Nominator(arena, reasoner, catalogue);
  const samples: MemberSample[] = [];
  const estimateVector = vectorEstimator(arena, learned.factors);
  const [estimate, nothing] = [0, 0].map(() => arena.allocate(1, learned.factors.entities.columns).at);
  const questions = member.shareOf(sampleQuestions(fold, seededRandom(seed)));
  const random = seededRandom(seed, member.index);
  const [ofNewcomers, ofStrangers] = [0, 0].map(() => questions.filter(() => random() < provisionalShare));
  const lists = questions.length + ofNewcomers.length + ofStrangers.length;
  const writer = lessonWriter(arena, lists * MAX_LIST_ROWS, FEATURE_COUNT);

  function teach(question: SampledQuestion): void {
    reasoner.consider(question.entity, question.slot);
    const members = (samples[question.slot] ??= sampleMembers(catalogue, inverse(question.slot)));
    const { answers, labels, weights } = sampleAnswers(reasoner, fold, nominator.nominate(), members, random);
    const counts = [graph, fold.heldOut].map((part) => answerCount(part, question.entity, question.slot));
    const list = {
      isComplete: hasOneAnswer[question.slot] && counts[0] === 0 && counts[1] > 0,
      predicate: predicateOf(question.slot),
      weight: question.weight,
      offset: fold.offsets[predicateOf(question.slot)],
      labels,
      weights,
    };
    if (answers.length > 0) writer.add(list, reasoner.describe(answers));
  }

  questions.forEach(teach);
  for (const question of ofNewcomers) {
    const { entity } = question;
    view.standings[entity] = random() < NEW_SHARE ? NEW : CHANGED;
    const withheld = view.standings[entity] === NEW ? edgesToWithhold(graph, question, random) : [];
    for (const [slot, neighbour] of withheld) editor.remove(entity, slot, neighbour);
    estimateVector(view, entity, estimate);
    teach(question);
    for (const [slot, neighbour] of withheld) editor.add(entity, slot, neighbour);
    view.standings[entity] = standings[entity];
    setVector(arena, learned.factors, view, entity, vectors[entity]);
  }
  // As in a graph that shares no entity with this one.
  view.standings.fill(NEW);
  view.vectors.fill(nothing);
  view.lengths.fill(0);
  ofStrangers.forEach(teach);
  return writer.finish();
}

/** A newcomer often comes with only some kinds of fact, such as a patient with symptoms and nothing else. */
function edgesToWithhold(
  graph: Graph,
  { entity, slot }: SampledQuestion,
  random: Random,
): [number, number][] {
  const edges: [number, number][] = [];
  const share = random();
  forEachGroup(graph, entity, (other) => {
    if (other === slot || degreeOf(graph, entity) > MAX_NEWCOMER_DEGREE || random() > share) return;
    for (const neighbour of answersOf(graph, entity, other)) edges.push([other, neighbour]);
  });
  return edges.length < degreeOf(graph, entity) ? edges : [];
}

function sampleAnswers(
  reasoner: Reasoner,
  fold: Fold,
  nominees: Map<number, number>,
  members: MemberSample,
  random: Random,
) {
  const { entity, slot } = reasoner;
  const { graph, heldOut } = fold;
  const sample = { answers: [] as number[], labels: [] as number[], weights: [] as number[] };
  const add = (answer: number, label: number, weight: number) => {
    if (isMeasured(fold, entity, slot, answer) || sample.answers.length === MAX_LIST_ROWS) return;
    sample.answers.push(answer);
    sample.labels.push(label);
    sample.weights.push(weight);
  };
  const isWrong = (answer: number) => !hasEdge(fold.known, entity, slot, answer);

  const positives = answersOf(heldOut, entity, slot).filter((answer) =>
    hasFacts(graph, fold.learned.signature, answer),
  );
  const shown = shuffle(positives, random).slice(0, MAX_POSITIVES);
  for (const answer of shown) add(answer, 1, positives.length / shown.length);

  const addStray = (answer: number, weight: number) => {
    if (!nominees.has(answer) && isWrong(answer) && reasoner.isOpen(answer)) add(answer, 0, weight);
  };
  // Right answers that were not nominated need wrong ones of their own sort beside them.
  const strays = STRAY_ANSWERS + 2 * shown.filter((answer) => !nominees.has(answer)).length;
  for (let i = 0; i < strays && members.count > 0; i++) {
    addStray(members.entities[randomBelow(members.entities.length, random)], members.count / strays);
  }
  const anyone = randomBelow(graph.entityCount, random);
  if (!reasoner.kindOf(inverse(slot)).admits(anyone)) addStray(anyone, MISFIT_WEIGHT);

  for (const [answer, place] of nominees) {
    const rate = Math.min(1, (SURE_PLACES + shown.length / 2) / (place + 1));
    if (random() < rate && isWrong(answer)) add(answer, 0, 1 / rate);
  }
  return sample;
}
