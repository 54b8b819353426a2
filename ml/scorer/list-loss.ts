import type { Lessons } from './lessons.js';
import { oddsOf } from './network.js';

/**
 * Log loss on each row fits the level of the chances. A softmax of each positive against its list's negatives fits
 * their order, and has nearly the same optimum, so adding it ranks better and stays calibrated.
 */
export const LOSSES = {
  pointwise: { ofRows: 1, ofLists: 0 },
  listwise: { ofRows: 0.2, ofLists: 1 },
};
export type Loss = keyof typeof LOSSES;

/** A row may stand for thousands, and must not derail training by itself. */
const MAX_SLOPE = 5;
const MAX_LOGIT = 30;

/** Replaces a list's outputs by the loss's slope in each. */
export function toSlopes(
  logits: Float64Array,
  lessons: Lessons,
  list: number,
  loss: Loss,
  ceiling: number,
): void {
  const { ofRows, ofLists } = LOSSES[loss];
  const { labels, weights } = lessons;
  const first = lessons.firstRows[list];
  const count = lessons.firstRows[list + 1] - first;
  const odds = logits;
  let wrongOdds = 0;
  for (let i = 0; i < count; i++) {
    odds[i] = oddsOf(Math.max(-MAX_LOGIT, Math.min(MAX_LOGIT, logits[i])), ceiling);
    if (!labels[first + i]) wrongOdds += weights[first + i] * odds[i];
  }
  let pressure = 0;
  for (let i = 0; i < count; i++)
    if (labels[first + i]) pressure += weights[first + i] / (odds[i] + wrongOdds);
  for (let i = 0; i < count; i++) {
    const ofRow = odds[i] / (1 + odds[i]) - labels[first + i];
    const ofList = labels[first + i] ? -wrongOdds / (odds[i] + wrongOdds) : odds[i] * pressure;
    // How the log odds move with the output: less and less towards the ceiling.
    const give = 1 - (odds[i] * (1 - ceiling)) / ceiling;
    // A complete list shows the truth itself, which is the chance over the ceiling, with none of the noise.
    const ofTruth = lessons.completes[list] * (odds[i] / (1 + odds[i]) / ceiling - labels[first + i]);
    const slope =
      lessons.listWeights[list] * weights[first + i] * (give * (ofRows * ofRow + ofLists * ofList) + ofTruth);
    logits[i] = Math.max(-MAX_SLOPE, Math.min(MAX_SLOPE, slope));
  }
}
