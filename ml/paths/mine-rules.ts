import type { Member } from '../compute/member.js';
import { seededRandom } from '../compute/random.js';
import type { Team } from '../compute/team.js';
import { copyGraph, GraphEditor } from '../graph/edit-graph.js';
import { answerCount, forwardSlot, type Graph, holdersBySlot, inverse, predicateOf } from '../graph/graph.js';
import { refutedSlot, type Signature } from '../graph/signature.js';
import { type Conditions, conditionsOf } from './conditions.js';
import type { ConstantRules } from './constant-rules.js';
import { constantRuleMiner } from './mine-constant-rules.js';
import { minePathRules, type PathRules } from './path-rules.js';
import { profileSlot, roleTotalsOf, type SlotProfile } from './slot-profile.js';
import { weighPaths } from './weigh-paths.js';

/** What counting has found out about one slot of a link predicate. */
export interface SlotRules {
  profile: SlotProfile;
  paths: PathRules;
  constants: ConstantRules;
}

/** Budgets count work and not seconds, so that a seed gives the same rules on a busy machine. */
const STEPS_PER_FACT = 1000;
const MAX_STEPS = 3e8;
/** The edges that one question may cost on average, which is what keeps an answer quick. */
export const EDGES_PER_QUESTION = 10_000;
/** Paths are as long as they can be while an average entity has no more than this many. */
const PATHS_PER_ENTITY = 100_000;
const MAX_LENGTH = 5;

interface Job {
  graph: Graph;
  signature: Signature;
  conditions: Conditions;
  /** [slot]: path rules to keep, instead of mining them. */
  paths?: PathRules[];
  edgesPerQuestion?: number;
  seed: number;
}

/** [slot], for the slots of the link predicates. */
export async function mineRules(team: Team, job: Omit<Job, 'conditions'>): Promise<SlotRules[]> {
  const parts = await team.run(minePredicates, { ...job, conditions: conditionsOf(job.graph) });
  return parts
    .flat()
    .sort((a, b) => a.predicate - b.predicate)
    .flatMap(({ slots }) => slots);
}

export function minePredicates(member: Member, job: Job) {
  const { graph, signature, conditions, paths: given, edgesPerQuestion = EDGES_PER_QUESTION, seed } = job;
  const edges = graph.neighbours.length;
  const holders = holdersBySlot(graph);
  const roleTotals = roleTotalsOf(graph, holders);
  const mineConstants = constantRuleMiner(graph, conditions);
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

  let editor: GraphEditor | undefined;
  function minePaths(predicate: number): PathRules[] {
    const forward = forwardSlot(predicate);
    const ends: [number[], number[]] = [holders[forward], holders[inverse(forward)]];
    const steps = claims[predicate] * stepsPerClaim;
    const random = seededRandom(seed, predicate);
    const sides = minePathRules(graph, forward, ends, { isStep, maxLength, steps, edgesPerQuestion }, random);
    editor ??= new GraphEditor(copyGraph(graph));
    weighPaths(editor, forward, sides, ends[0], steps, random);
    weighPaths(editor, inverse(forward), sides.toReversed(), ends[1], steps, random);
    return sides;
  }

  return Array.from(member.claim(signature.linkCount), (predicate) => {
    const forward = forwardSlot(predicate);
    const paths = given?.slice(forward, forward + 2) ?? minePaths(predicate);
    const slots = [forward, inverse(forward)].map((slot, side): SlotRules => {
      const refuters = holders[refutedSlot(signature, slot)];
      const settled = holders[slot].concat(refuters.filter((one) => answerCount(graph, one, slot) === 0));
      return {
        profile: profileSlot(graph, signature, slot, holders[slot], roleTotals),
        paths: paths[side],
        constants: mineConstants(slot, settled, holders[inverse(slot)], seededRandom(seed, slot, 1)),
      };
    });
    return { predicate, slots };
  });
}
