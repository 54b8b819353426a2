import { batchesOf } from '../store/groups.js';
import type { Direction, Triple } from '../store/records.js';
import type { Abstention, Link, Prediction, Predictor } from './inference/predictor.js';
import type { Knowledge } from './knowledge.js';
import type { Pattern, Silence } from './outcome.js';

const LINKS_PER_PIECE = 50;
/** Links that differ in one end share most of the work. */
const SIBLINGS_PER_PIECE = 400;

export interface Ranking {
  /** In the order of `byLikelihood`. The store may hold some: the model misses writes that bypass the log. */
  predictions: Prediction[];
  silence?: Silence;
  version?: string;
}

/** The model's answers to a pattern. */
export async function predict(knowledge: Knowledge, pattern: Pattern): Promise<Ranking> {
  const entity = pattern.subject ?? pattern.object;
  if (entity === undefined) return { predictions: [], silence: 'unsupported-question' };
  const predictor = await knowledge.inference.current();
  if (!predictor) return { predictions: [], silence: 'no-model' };

  const { subject, object } = pattern;
  const direction = subject === undefined ? 'in' : 'out';
  const predicates = predicatesFor(predictor, pattern, entity, direction);
  let answers: (Prediction | Prediction[] | Abstention)[] = [];
  if (subject !== undefined && object !== undefined) {
    const links = predicates.map((predicate): Link => ({ subject, predicate, object }));
    answers = await scoreLinks(knowledge, predictor, await unstated(knowledge, links));
  } else {
    for (const predicate of predicates) {
      await knowledge.pause?.();
      answers.push(predictor.rank(entity, predicate, direction));
    }
  }

  const answered = answers.filter((answer) => typeof answer !== 'string');
  let silence = answered.length === 0 ? answers.find((answer) => typeof answer === 'string') : undefined;
  if (predicates.length === 0 && !(await hasFacts(knowledge, entity))) silence = 'no-facts';
  return {
    predictions: ([] as Prediction[]).concat(...answered).sort(byLikelihood),
    silence,
    version: predictor.version,
  };
}

/** `Predictor.score`, a few links at a time. */
export async function scoreLinks({ pause }: Knowledge, predictor: Predictor, links: readonly Link[]) {
  const scores: (Prediction | Abstention)[] = [];
  const share = (part: keyof Link) => links.every((link) => link[part] === links[0][part]);
  const areSiblings = share('predicate') && (share('subject') || share('object'));
  for (const piece of batchesOf(links, areSiblings ? SIBLINGS_PER_PIECE : LINKS_PER_PIECE)) {
    await pause?.();
    scores.push(...predictor.score(piece));
  }
  return scores;
}

/** A total order, so that a cursor can name a place in it. */
export function byLikelihood(a: Omit<Prediction, 'provisional'>, b: Omit<Prediction, 'provisional'>): number {
  return (
    b.probability - a.probability ||
    compare(a.predicate, b.predicate) ||
    compare(a.subject, b.subject) ||
    compare(a.object, b.object)
  );
}

/** Those that the store holds neither as stored nor as refuted. */
export async function unstated<Item extends Triple>(
  { store }: Pick<Knowledge, 'store'>,
  triples: Item[],
): Promise<Item[]> {
  const statements = await store.statements(triples);
  return triples.filter((_, index) => !statements[index]);
}

function predicatesFor(
  predictor: Predictor,
  pattern: Pattern,
  entity: string,
  direction: Direction,
): string[] {
  if (pattern.predicate !== undefined) return [pattern.predicate];
  const predicates = predictor.predicatesOf(entity, direction);
  if (direction === 'in' || pattern.object === undefined) return predicates;
  const admitObject = new Set(predictor.predicatesOf(pattern.object, 'in'));
  return predicates.filter((predicate) => admitObject.has(predicate));
}

async function hasFacts({ store }: Knowledge, entity: string): Promise<boolean> {
  const pages = await store.pages([
    { entity, direction: 'out', limit: 1 },
    { entity, direction: 'in', limit: 1 },
  ]);
  return pages.flat().length > 0;
}

export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
