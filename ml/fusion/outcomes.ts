import type { Design, Habits } from './design.js';

export const [OPEN, STORED, FALSE] = [0, 1, 2];

/** From this share of subjects with one value, a second value is an error whoever claims it. */
const STRICTLY_ONE = 0.95;
/** With fewer agreements than this for each contradiction, the sources seem to report only what is new. */
const LEAST_AGREEMENT = 0.05;

/** [candidate] → what the graph's record makes of it. */
export function outcomesOf(design: Design, habits: Habits): Uint8Array {
  const { owners, candidates, firstCandidates, predicateRows, isOutranked } = design;
  const [agreed, outranked] = [0, 0].map(() => new Int32Array(owners.length));
  candidates.forEach(({ standing }, i) => {
    agreed[predicateRows[i]] += Number(standing === 'stored');
    outranked[predicateRows[i]] += isOutranked[i];
  });
  const isTelling = (row: number) =>
    agreed[row] >= LEAST_AGREEMENT * outranked[row] ||
    habits.oneValueShareOf(owners[row].predicate!) >= STRICTLY_ONE;

  const outcomes = new Uint8Array(candidates.length);
  for (let item = 0; item + 1 < firstCandidates.length; item++) {
    const [first, end] = [firstCandidates[item], firstCandidates[item + 1]];
    // Verdicts have a lesson of their own, so here an accepted value settles neither itself nor its rivals.
    const hasAccepted = candidates.slice(first, end).some(({ standing }) => standing === 'accepted');
    for (let i = first; i < end; i++) {
      const { standing } = candidates[i];
      if (standing === 'stored') outcomes[i] = STORED;
      else if (standing === 'refuted') outcomes[i] = FALSE;
      else if (isOutranked[i] && !hasAccepted && isTelling(predicateRows[i])) outcomes[i] = FALSE;
    }
  }
  return outcomes;
}
