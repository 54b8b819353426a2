import type { Lessons } from './lessons.js';
import { oddsOf } from './network.js';

export const LOSSES = {
  /**
   * Log loss on each row fits the level of the chances. A softmax of each positive against its list's negatives fits
   * their order, and has nearly the same optimum, so adding it ranks better and stays calibrated.
   */
  listwise: { ofRows: 0.2, ofLists: 1.6, floor: 0 },
  /**
   * Log loss where some positives are really negatives, so that the odds of the label never fall below a floor. Without
   * one, the network would learn to think better of just those kinds of error that the graph holds.
   */
  doubting: { ofRows: 1, ofLists: 0, floor: 0.15 },
};
export type Loss = keyof typeof LOSSES;

/**
 * The softmax's loss is (1 − share^FOCUS) / FOCUS (Zhang and Sabuncu, 2018). Unlike the logarithm, it gives up on a
 * positive that is hopelessly far down, and so spends the network on the top of the list.
 */
export const FOCUS = 0.3;
/** That loss is least where shares go as the true odds to this power, so the odds are raised to it first. */
export const SHARPNESS = 1 / (1 - FOCUS);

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
  const { ofRows, ofLists, floor } = LOSSES[loss];
  const { labels, weights } = lessons;
  const first = lessons.firstRows[list];
  const count = lessons.firstRows[list + 1] - first;
  const odds = logits;
  const sharpened = new Float64Array(count);
  let wrong = 0;
  for (let i = 0; i < count; i++) {
    odds[i] = oddsOf(Math.max(-MAX_LOGIT, Math.min(MAX_LOGIT, logits[i])), ceiling);
    sharpened[i] = odds[i] ** SHARPNESS;
    if (!labels[first + i]) wrong += weights[first + i] * sharpened[i];
  }
  const pullOf = (i: number) => (sharpened[i] / (sharpened[i] + wrong)) ** FOCUS / (sharpened[i] + wrong);
  let pressure = 0;
  for (let i = 0; i < count; i++) if (labels[first + i]) pressure += weights[first + i] * pullOf(i);
  for (let i = 0; i < count; i++) {
    const ofRow = odds[i] / (1 + floor + odds[i]) - (labels[first + i] * odds[i]) / (floor + odds[i]);
    const ofList = labels[first + i] ? -wrong * pullOf(i) : sharpened[i] * pressure;
    // How the log odds move with the output: less and less towards the ceiling.
    const give = 1 - (odds[i] * (1 - ceiling)) / ceiling;
    // A complete list shows the truth itself, which is the chance over the ceiling, with none of the noise.
    const ofTruth = lessons.completes[list] * (odds[i] / (1 + odds[i]) / ceiling - labels[first + i]);
    const slope =
      lessons.listWeights[list] * weights[first + i] * (give * (ofRows * ofRow + ofLists * ofList) + ofTruth);
    logits[i] = Math.max(-MAX_SLOPE, Math.min(MAX_SLOPE, slope));
  }
}
