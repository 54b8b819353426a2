import type { Member } from '../compute/member.js';
import { seededRandom } from '../compute/random.js';
import type { Team } from '../compute/team.js';
import { maskingEditor } from '../graph/edit-graph.js';
import { forwardSlot, type Graph, holdersBySlot, inverse, predicateOf } from '../graph/graph.js';
import type { Signature } from '../graph/signature.js';
import { minePathRules, type PathRules } from './path-rules.js';
import { weighPaths } from './weigh-paths.js';

/** Budgets count work and not seconds, so that a seed gives the same rules on a busy machine. */
const STEPS_PER_FACT = 1000;
const MAX_STEPS = 3e8;
/** The edges that one question may cost on average, which is what keeps an answer quick. */
export const EDGES_PER_QUESTION = 10_000;
/** Paths are as long as they can be while an average entity has no more than this many. */
const PATHS_PER_ENTITY = 100_000;
const MAX_LENGTH = 5;

export interface Mining {
  graph: Graph;
  signature: Signature;
  seed: number;
}

type Job = Mining & { edgesPerQuestion?: number };

/** [slot], for the slots of the link predicates. */
export async function minePaths(team: Team, job: Job): Promise<PathRules[]> {
  return bySlot(await team.run(mineEachPredicatesPaths, job));
}

/** Puts what the members found for the predicates that they claimed in order. */
export function bySlot<Found>(parts: { predicate: number; slots: Found[] }[][]): Found[] {
  return parts
    .flat()
    .sort((a, b) => a.predicate - b.predicate)
    .flatMap(({ slots }) => slots);
}

export function mineEachPredicatesPaths(member: Member, job: Job) {
  const { graph, signature, edgesPerQuestion = EDGES_PER_QUESTION, seed } = job;
  const edges = graph.neighbours.length;
  const holders = holdersBySlot(graph);
  const meanDegree = Math.max(2, edges / graph.entityCount);
  const maxLength = Math.max(
    2,
    Math.min(MAX_LENGTH, Math.floor(Math.log(PATHS_PER_ENTITY) / Math.log(meanDegree))),
  );
  // Small predicates get more than their share of the work, because a rule needs as many cases for any predicate.
  const claimOf = (predicate: number) =>
    Math.sqrt(holders[2 * predicate].length + holders[2 * predicate + 1].length);
  const claims = Array.from({ length: signature.linkCount }, (_, predicate) => claimOf(predicate));
  const stepsPerClaim = Math.min(MAX_STEPS, (STEPS_PER_FACT * edges) / 2) / claims.reduce((a, b) => a + b);

  // A path through a type or a range of values joins too many pairs to mean much; constant rules cover those.
  const refutations = new Set(signature.refutations);
  const isStep = (slot: number) =>
    predicateOf(slot) < signature.linkCount || refutations.has(predicateOf(slot));

  const editor = maskingEditor(graph);
  return Array.from(member.claim(signature.linkCount), (predicate) => {
    const forward = forwardSlot(predicate);
    const ends: [number[], number[]] = [holders[forward], holders[inverse(forward)]];
    const steps = claims[predicate] * stepsPerClaim;
    const random = seededRandom(seed, predicate);
    const slots = minePathRules(graph, forward, ends, { isStep, maxLength, steps, edgesPerQuestion }, random);
    weighPaths(editor, forward, slots, ends[0], steps, random);
    weighPaths(editor, inverse(forward), slots.toReversed(), ends[1], steps, random);
    return { predicate, slots };
  });
}
