import type { Twin } from '../evaluate/twins.js';
import { answerCount, forwardSlot, type Graph, inverse, predicateOf } from '../graph/graph.js';
import { takesOneAnswer } from '../paths/slot-profile.js';
import { findMembers, sampleMembers } from '../scorer/members.js';
import { coverageFor } from '../scorer/probability.js';
import type { Learned } from '../scorer/view.js';

// A predicate's coverage is the share of its true facts that is stored.

/** A gauge that reads lower than this more likely means that the predicate does not apply to everyone. */
const MIN_READING = 0.5;
const COVERAGE_WITHOUT_GAUGE = 0.7;

/** [slot] → the share of the entities of the right kind that have an answer, where all of them seem to have just one. */
export function gaugeSingleAnswers(graph: Graph, learned: Learned): (number | undefined)[] {
  const members = findMembers(graph, learned);
  return learned.rules.map(({ profile }, slot) => {
    if (!takesOneAnswer(profile)) return undefined;
    const { entities } = sampleMembers(members, slot);
    const share = entities.filter((entity) => answerCount(graph, entity, slot) > 0).length / entities.length;
    return share >= MIN_READING ? share : undefined;
  });
}

/**
 * [link predicate] → its coverage, where the graph shows it: by its single answers, or by the share that it repeats
 * of the facts of a predicate that says the same.
 */
export function gaugeCoverage(
  singleAnswers: (number | undefined)[],
  twins: Twin[][],
): (number | undefined)[] {
  return twins.map((own, predicate) => {
    const answered = [forwardSlot(predicate), inverse(forwardSlot(predicate))].map(
      (slot) => singleAnswers[slot] ?? 0,
    );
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
