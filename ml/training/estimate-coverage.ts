import type { Twin } from '../evaluate/twins.js';
import { answerCount, forwardSlot, type Graph, inverse, predicateOf } from '../graph/graph.js';
import { takesOneAnswer } from '../paths/slot-profile.js';
import { coverageFor } from '../scorer/probability.js';
import type { Learned } from '../scorer/scene.js';
import { slotKinds } from '../scorer/slot-kind.js';

// A predicate's coverage is the share of its true facts that is stored.

/** A gauge that reads lower than this more likely means that the predicate does not apply to everyone. */
const MIN_READING = 0.5;
const COVERAGE_WITHOUT_GAUGE = 0.7;

/**
 * [link predicate] → its coverage, where the graph shows it. Where one answer is usual, that is the share of the
 * entities of the right kind that have theirs. Where another predicate says the same, it is the share of that one's
 * facts that this one repeats.
 */
export function gaugeCoverage(
  graph: Graph,
  { signature, rules }: Learned,
  twins: Twin[][],
): (number | undefined)[] {
  const kindOf = slotKinds(graph, signature, rules);
  return twins.map((own, predicate) => {
    const answered = [forwardSlot(predicate), inverse(forwardSlot(predicate))]
      .filter((slot) => takesOneAnswer(rules[slot].profile))
      .map((slot) => {
        const { members } = kindOf(slot);
        return (
          members.filter((entity) => answerCount(graph, entity, slot) > 0).length / (members.length || 1)
        );
      });
    const repeated = own.flatMap(({ slot }) =>
      twins[predicateOf(slot)]
        .filter((twin) => predicateOf(twin.slot) === predicate)
        .map(({ share }) => share),
    );
    const reading = Math.max(...answered, ...repeated);
    return reading >= MIN_READING ? reading : undefined;
  });
}

/**
 * [link predicate] → its coverage. One without a gauge is taken to be like those with, or better covered if its
 * surest held-out facts would otherwise come out as more than certain.
 */
export function estimateCoverage(
  readings: (number | undefined)[],
  surestChances: number[],
  heldOutShare: number,
): number[] {
  const gauged = readings.filter((reading) => reading !== undefined).sort((a, b) => a - b);
  const usual = gauged[(gauged.length - 1) >> 1] ?? COVERAGE_WITHOUT_GAUGE;
  return readings.map(
    (reading, predicate) => reading ?? Math.max(usual, coverageFor(surestChances[predicate], heldOutShare)),
  );
}
