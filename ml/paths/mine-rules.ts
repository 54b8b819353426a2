import type { Member } from '../compute/member.js';
import { seededRandom } from '../compute/random.js';
import type { Team } from '../compute/team.js';
import { answerCount, forwardSlot, holdersBySlot, inverse } from '../graph/graph.js';
import { refutedSlot } from '../graph/signature.js';
import { type Conditions, conditionsOf } from './conditions.js';
import type { ConstantRules } from './constant-rules.js';
import { constantRuleMiner } from './mine-constant-rules.js';
import { bySlot, minePaths, type Mining } from './mine-paths.js';
import type { PathRules } from './path-rules.js';
import { profileSlot, roleTotalsOf, type SlotProfile } from './slot-profile.js';

/** What counting has found out about one slot of a link predicate. */
export interface SlotRules {
  profile: SlotProfile;
  paths: PathRules;
  constants: ConstantRules;
}

/** [slot], for the slots of the link predicates. Path rules that are given are kept, and not mined again. */
export async function mineRules(team: Team, job: Mining, given?: PathRules[]): Promise<SlotRules[]> {
  const paths = given ?? (await minePaths(team, job));
  const parts = await team.run(mineEachPredicatesConstants, { ...job, conditions: conditionsOf(job.graph) });
  return bySlot(parts).map((counted, slot) => ({ ...counted, paths: paths[slot] }));
}

export function mineEachPredicatesConstants(member: Member, job: Mining & { conditions: Conditions }) {
  const { graph, signature, conditions, seed } = job;
  const holders = holdersBySlot(graph);
  const roleTotals = roleTotalsOf(graph);
  const mineConstants = constantRuleMiner(graph, conditions);
  return Array.from(member.claim(signature.linkCount), (predicate) => {
    const forward = forwardSlot(predicate);
    const slots = [forward, inverse(forward)].map((slot) => {
      const refuters = holders[refutedSlot(signature, slot)];
      const settled = holders[slot].concat(refuters.filter((one) => answerCount(graph, one, slot) === 0));
      return {
        profile: profileSlot(graph, signature, slot, holders[slot], roleTotals),
        constants: mineConstants(slot, settled, holders[inverse(slot)], seededRandom(seed, slot, 1)),
      };
    });
    return { predicate, slots };
  });
}
