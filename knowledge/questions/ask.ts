import { z } from 'zod';
import { checkSameModel, readCursor, writeCursor } from '../cursor.js';
import type { Fact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { type Outcome, type Silence, unknownIds } from '../outcome.js';
import type { Page, Paging } from '../review/list-notes.js';
import { hasUnknownType } from '../search/directory.js';
import { checkPageSize, checkProbability } from '../sizes.js';
import { compare } from '../predict.js';
import { oneLargeAtATime } from './large-questions.js';
import { type Clause, type Goal, parseQuestion, TARGET } from './parse-question.js';
import { CERTAIN, type Effort, type Proof } from './proofs.js';
import { prove } from './prove.js';

export interface Question {
  /** The variable that answers. */
  target: string;
  /** All must hold. */
  where: readonly Clause[];
  minScore?: number;
}

export interface Answer {
  entity: string;
  /** The product of the chances along its chain. */
  score: number;
  /** It follows from stored and refuted facts alone. */
  certain: boolean;
  /** Its best proof, in the order of the clauses. */
  chain: { fact: Fact; negated: boolean }[];
}

export interface AnswerPage extends Page<Answer> {
  /** The search ran out of work, and an answer that belongs on this page may be missing or scored too low. */
  cutOff: boolean;
  /** Even a certain one may be missing. */
  certainCutOff: boolean;
  outcome: Outcome;
}

/** How many stored facts one question may follow with certainty. */
const CERTAIN_STEPS = 200_000;
const LARGE_STEPS = 20_000;

const positionShape = z.object({ entity: z.string(), score: z.number(), version: z.string().optional() });
type Position = z.infer<typeof positionShape>;

const byScore = (a: Position, b: Position) => b.score - a.score || compare(a.entity, b.entity);

/** One page of a question's answers: the certain ones, then the others by falling score. */
export async function ask(knowledge: Knowledge, question: Question & Paging): Promise<AnswerPage> {
  const { first, after: cursor, minScore = 0 } = question;
  checkPageSize(first);
  const ways = parseQuestion(question.target, question.where);
  const filters = ['ask', ways, minScore];
  const after = cursor === undefined ? undefined : readCursor(filters, cursor, positionShape);
  const { found, givenUp, silence, version } = await answer(knowledge, question, ways);
  if (after && after.score < CERTAIN) checkSameModel(after.version, version);

  const rest = after ? found.filter((other) => byScore(after, other) < 0) : found;
  const page = rest.slice(0, first);
  const last = page.at(-1);
  return {
    nodes: page.map(({ entity, score, proof, goals }) => ({
      entity,
      score,
      certain: score === CERTAIN,
      chain: chainOf(proof, goals),
    })),
    pageInfo: {
      hasNextPage: rest.length > first,
      endCursor: last ? writeCursor(filters, { entity: last.entity, score: last.score, version }) : cursor,
    },
    cutOff: givenUp > 0 && (page.length < first || givenUp >= (last?.score ?? CERTAIN)),
    certainCutOff: givenUp === CERTAIN,
    outcome: (await unknownName(knowledge, ways, found)) ?? silence ?? 'ok',
  };
}

/** Every answer that the search finds, in order. */
export async function answer(
  knowledge: Knowledge,
  { target, where, minScore = 0 }: Question,
  ways = parseQuestion(target, where),
) {
  checkProbability('minScore', minScore);
  const predictor = minScore < CERTAIN ? await knowledge.inference.current() : undefined;
  let silence: Silence | undefined = minScore < CERTAIN && !predictor ? 'no-model' : undefined;
  const onSilence = (why: Silence) => void (silence ??= why);
  const effort: Effort = { certainSteps: CERTAIN_STEPS, givenUp: 0 };

  const best = new Map<string, Position & { proof: Proof; goals: Goal[] }>();
  const isLarge = () => CERTAIN_STEPS - effort.certainSteps > LARGE_STEPS;
  await oneLargeAtATime(knowledge, isLarge, async (pause) => {
    const search = { ...knowledge, pause, predictor, onSilence };
    for (const goals of ways) {
      for (const proof of await prove(search, goals, minScore, effort)) {
        const [entity, { score }] = [proof.values[TARGET], proof];
        if (score > (best.get(entity)?.score ?? 0)) best.set(entity, { entity, score, proof, goals });
      }
    }
  });
  const found = [...best.values()].sort(byScore);
  return { found, givenUp: effort.givenUp, silence, version: predictor?.version };
}

function chainOf(proof: Proof, goals: Goal[]): Answer['chain'] {
  const chain: Answer['chain'] = [];
  for (let step = proof.last; step; step = step.before.last)
    chain[goals.indexOf(step.goal)] = { fact: step.fact, negated: step.goal.isNegated };
  return chain;
}

/** The kind of name in a question that the graph lacks. The types of a way that gave an answer are known. */
async function unknownName(knowledge: Knowledge, ways: Goal[][], found: { goals: Goal[] }[]) {
  const unknown = (await unknownIds(knowledge, ways.flat().map(idsOf))).find(Boolean);
  if (unknown) return unknown;
  const fruitless = ways.filter((way) => !found.some(({ goals }) => goals === way));
  const types = fruitless.flat().flatMap((goal) => goal.types.map(({ type }) => type));
  return (await hasUnknownType(knowledge, types)) ? 'unknown-type' : undefined;
}

function idsOf({ subject, predicate, object }: Goal) {
  const idOf = (end: Goal['object']) => (typeof end === 'string' ? end : undefined);
  return { subject: idOf(subject), predicate, object: idOf(object) };
}
