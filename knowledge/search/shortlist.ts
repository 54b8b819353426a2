import type { Knowledge } from '../knowledge.js';
import type { Match } from './best-matches.js';
import { COST, prefixesIn, typosIn } from './cost.js';
import { findMatches } from './find-matches.js';
import { type Links, MAX_DEGREE } from './links.js';
import { softmax } from './joint-chances.js';
import { WEIGHTS } from './weights.js';

export interface Mention {
  text: string;
  type?: string;
}

export interface Candidate {
  entity: number;
  id: string;
  /** The log odds that it is meant, before the other mentions are heard. */
  prior: number;
}

/** For each mention. */
const MATCHES = 500;
/** For all mentions together. */
const CANDIDATES = 256;
const ANCHORS = 32;
/** About what a stored link will add to a candidate's log odds. */
const NEAR = 5;
/** The neighbours of a common word's many candidates would crowd out the rest. */
const MIN_ANCHOR_CHANCE = 0.02;

/** For each mention, the candidates that are worth weighing against the others', best first. */
export async function shortlist(
  { pause }: Knowledge,
  links: Links,
  mentions: readonly Mention[],
): Promise<Candidate[][]> {
  const { directory } = links;
  async function candidatesFor({ text, type }: Mention, admits?: (entity: number) => boolean) {
    const hasType = type === undefined ? undefined : directory.having(type);
    const filter =
      admits && hasType ? (entity: number) => admits(entity) && hasType(entity) : (admits ?? hasType);
    return bestFirst(
      (await findMatches(directory, text, MATCHES, filter, pause)).map((match) => ({
        entity: match.entity,
        id: directory.idOf(match.entity),
        prior: priorOf(match, links.degreeOf(match.entity)),
      })),
      ({ prior }) => prior,
    );
  }

  const pools: Candidate[][] = [];
  /** [entity] → a bit for each mention that has it as a neighbour of one of its likeliest candidates. */
  const nearness = new Map<number, number>();
  for (const [place, mention] of mentions.entries()) {
    pools.push(await candidatesFor(mention));
    const chances = softmax(pools[place].map(({ prior }) => prior));
    for (const [rank, { entity }] of pools[place].slice(0, ANCHORS / mentions.length).entries())
      if (chances[rank] >= MIN_ANCHOR_CHANCE && links.degreeOf(entity) <= MAX_DEGREE)
        links.forEachEdge(entity, (other) => nearness.set(other, (nearness.get(other) ?? 0) | (1 << place)));
  }

  const lists: Candidate[][] = [];
  for (const [place, pool] of pools.entries()) {
    await pause?.();
    const isNear = (entity: number) => ((nearness.get(entity) ?? 0) & ~(1 << place)) !== 0;
    if (pool.length === MATCHES) {
      // The shortest names fill the pool. A longer one deserves a place if it is near or well connected.
      const degree = links.degreeOf(pool[MATCHES / 10].entity);
      for (const admits of [isNear, (entity: number) => links.degreeOf(entity) > degree]) {
        const known = new Set(pool.map(({ entity }) => entity));
        pool.push(
          ...(await candidatesFor(mentions[place], (entity) => admits(entity) && !known.has(entity))),
        );
      }
    }
    const promiseOf = ({ entity, prior }: Candidate) => prior + (isNear(entity) ? NEAR : 0);
    lists.push(bestFirst(pool, promiseOf).slice(0, CANDIDATES / mentions.length));
  }
  return lists;
}

function priorOf({ cost, otherWords }: Match, degree: number): number {
  return (
    WEIGHTS.degree * Math.log1p(degree) +
    WEIGHTS.otherWords * Math.log1p(otherWords) +
    WEIGHTS.prefix * prefixesIn(cost) +
    WEIGHTS.typo * typosIn(cost) +
    (cost % COST.typo >= COST.id ? WEIGHTS.id : 0)
  );
}

function bestFirst(candidates: Candidate[], valueOf: (candidate: Candidate) => number): Candidate[] {
  return candidates.sort((a, b) => valueOf(b) - valueOf(a) || (a.id < b.id ? -1 : 1));
}
