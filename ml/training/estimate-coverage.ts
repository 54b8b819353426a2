import type { Twin } from '../evaluate/twins.js';
import { forwardSlot, type Graph, inverse, predicateOf } from '../graph/graph.js';
import { takesOneAnswer } from '../paths/slot-profile.js';
import { coverageFor } from '../scorer/probability.js';
import type { Learned } from '../scorer/scene.js';
import { slotKinds } from '../scorer/slot-kind.js';

/** A gauge that reads lower than this more likely means that the predicate does not apply to everyone. */
const MIN_READING = 0.5;
const COVERAGE_WITHOUT_GAUGE = 0.7;

/**
 * [link predicate] → the share of its true facts that is stored. Two things gauge it directly. Where one answer is
 * usual, it is the share of the entities of the right kind that have theirs; where another predicate says the same,
 * it is the share of that one's facts that this one repeats. A predicate with neither is taken to be like those with.
 * Whatever they read, the surest held-out facts must not come out as more than certain.
 */
export function estimateCoverage(
  graph: Graph,
  { signature, rules }: Learned,
  twins: Twin[][],
  surestChances: number[],
  heldOutShare: number,
): number[] {
  const kindOf = slotKinds(graph, signature, rules);
  const readings = twins.map((own, predicate) => {
    const answered = [forwardSlot(predicate), inverse(forwardSlot(predicate))]
      .map(kindOf)
      .filter(({ profile }) => takesOneAnswer(profile))
      .map(({ profile, members }) => profile.holders / Math.max(profile.holders, members.length));
    const repeated = own.flatMap(({ slot }) =>
      twins[predicateOf(slot)].filter((twin) => predicateOf(twin.slot) === predicate).map(({ share }) => share),
    );
    const reading = Math.max(...answered, ...repeated);
    return reading >= MIN_READING ? reading : undefined;
  });
  const gauged = readings.filter((reading) => reading !== undefined).sort((a, b) => a - b);
  const usual = gauged[(gauged.length - 1) >> 1] ?? COVERAGE_WITHOUT_GAUGE;
  return readings.map((reading, predicate) => Math.max(reading ?? usual, coverageFor(surestChances[predicate], heldOutShare)));
}
