import { z } from 'zod';
import { episodeOf } from '../store/episodes/keys.js';
import { checkSameModel, readCursor, tripleShape, writeCursor } from './cursor.js';
import { factsHolding, withoutHolding } from './episodes/as-of.js';
import { parseArgument } from './episodes/parse-time.js';
import { episodeShape } from './episodes/timeline.js';
import { predictedFact, statedFact, tripleOf, type Fact, type Origin } from './fact.js';
import type { Knowledge } from './knowledge.js';
import { once } from './once.js';
import { unknownIds, type Outcome, type Pattern } from './outcome.js';
import { byLikelihood, predict, unstated, type Ranking } from './predict.js';
import { checkPageSize, checkProbability } from './sizes.js';

export interface FactQuery extends Pattern {
  /** Stored and predicted, if left out. */
  origins?: readonly Origin[];
  minProbability?: number;
  /** Also lists the episodes that hold at this time. */
  asOf?: string;
  first: number;
  after?: string;
}

/** Its functions may have to ask the model or the store, so they wait to be called. */
export interface FactPage {
  facts: Fact[];
  endCursor: () => Promise<string | undefined>;
  hasNextPage: () => Promise<boolean>;
  outcome: () => Promise<Outcome>;
}

/** A list is made of one section for each origin, in this order. As of a time, stored episodes come first. */
const SECTIONS = ['episodes', 'stored', 'refuted', 'predicted'] as const;

const positionShape = z.union([
  episodeShape.extend({ origin: z.literal('episodes') }),
  tripleShape.extend({ origin: z.enum(['stored', 'refuted']) }),
  tripleShape.extend({
    origin: z.literal('predicted'),
    object: z.string(),
    probability: z.number(),
    version: z.string(),
  }),
]);
type Position = z.infer<typeof positionShape>;

/**
 * One page of the facts that match: stated ones, then predicted ones by falling probability. A `brief` one is quicker,
 * and may lack their provenance.
 */
export async function listFacts(knowledge: Knowledge, query: FactQuery, brief = false): Promise<FactPage> {
  const { subject, predicate, object, origins = ['stored', 'predicted'], minProbability = 0 } = query;
  const first = checkPageSize(query.first);
  checkProbability('minProbability', minProbability);

  const span = query.asOf === undefined ? undefined : parseArgument('asOf', query.asOf);
  const sections = SECTIONS.filter((section) =>
    section === 'episodes' ? span && origins.includes('stored') : origins.includes(section),
  );
  const filters = ['facts', subject, predicate, object, sections, minProbability, span];
  const after = query.after === undefined ? undefined : readCursor(filters, query.after, positionShape);
  const unread = after ? sections.slice(sections.indexOf(after.origin)) : [...sections];
  const ranking = once(() => predict(knowledge, query));

  async function read(section: (typeof SECTIONS)[number], limit: number): Promise<Fact[]> {
    if (section === 'predicted') {
      const { predictions: all, ...ranked } = await ranking();
      const predictions = span ? await withoutHolding(knowledge, query, span, all) : all;
      return readPredicted(knowledge, { ...ranked, predictions }, minProbability, after, limit);
    }
    if (section !== 'episodes') return readStated(knowledge, query, section, after, limit, brief);
    return factsHolding(knowledge, query, {
      ...span!,
      after: after?.origin === section ? after : undefined,
      limit,
    });
  }

  // Each read takes one fact more than the page holds, which mostly settles `hasNextPage` for free.
  const found: Fact[] = [];
  async function readUntil(count: number): Promise<boolean> {
    while (found.length < count) {
      const section = unread.shift();
      if (!section) return false;
      found.push(...(await read(section, first + 1 - found.length)));
    }
    return true;
  }

  await readUntil(first);
  const facts = found.slice(0, first);
  return {
    facts,
    hasNextPage: once(() => readUntil(first + 1)),
    async endCursor() {
      const last = facts.at(-1);
      if (!last) return query.after;
      if (last.episode) return writeCursor(filters, { ...episodeOf(last.episode), origin: 'episodes' });
      const { origin, probability } = last;
      const version = origin === 'predicted' ? (await ranking()).version : undefined;
      return writeCursor(filters, { ...tripleOf(last), origin, probability, version });
    },
    async outcome() {
      const [unknown] = await unknownIds(knowledge, [query]);
      return unknown ?? (sections.includes('predicted') ? (await ranking()).silence : undefined) ?? 'ok';
    },
  };
}

async function readStated(
  { store }: Knowledge,
  { subject, predicate, object }: Pattern,
  status: 'stored' | 'refuted',
  after: Position | undefined,
  limit: number,
  brief: boolean,
): Promise<Fact[]> {
  const isInward = subject === undefined && object !== undefined;
  const [page] = await store.pages([
    {
      entity: isInward ? object : subject,
      direction: isInward ? 'in' : 'out',
      neighbour: isInward ? undefined : object,
      predicate,
      status,
      after: after?.origin === status ? tripleOf(after) : undefined,
      limit,
      brief,
    },
  ]);
  return page.map(statedFact);
}

async function readPredicted(
  knowledge: Knowledge,
  { predictions, version }: Ranking,
  minProbability: number,
  after: Position | undefined,
  limit: number,
): Promise<Fact[]> {
  let candidates = predictions.filter(({ probability }) => probability >= minProbability);
  if (after?.origin === 'predicted') {
    checkSameModel(after.version, version);
    candidates = candidates.filter((candidate) => byLikelihood(after, candidate) < 0);
  }
  const facts: Fact[] = [];
  // The first batch nearly always suffices. Doubling bounds the trips when it does not.
  for (let size = limit; facts.length < limit && candidates.length > 0; size *= 2)
    facts.push(...(await unstated(knowledge, candidates.splice(0, size))).map(predictedFact));
  return facts.slice(0, limit);
}
