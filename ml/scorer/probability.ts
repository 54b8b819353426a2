/**
 * The scorer is fitted to say how likely a triple is to be a held-out fact, which understates how likely it is to be
 * true: most true triples that a graph lacks were never held out, just never stored (Elkan and Noto, 2008).
 */

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The chance that a true triple which training did not see is a held-out one, if `coverage` of the truth is stored. */
export function heldOutChance(coverage: number, heldOutShare: number): number {
  return (coverage * heldOutShare) / (coverage * heldOutShare + 1 - coverage);
}

/** The inverse of `heldOutChance`. */
export function coverageFor(chance: number, heldOutShare: number): number {
  return chance / (chance + heldOutShare * (1 - chance));
}

const SHARPNESS = 10;
/** Below this the bend is lost in rounding. Most answers are, and powers are slow. */
const UNBENT = Number.EPSILON ** (1 / SHARPNESS);

/** A smooth min(ratio, 1) that keeps order. The sharper it is, the further up it follows the ratio. */
function bendBelowOne(ratio: number): number {
  return ratio < UNBENT ? ratio : (1 + ratio ** -SHARPNESS) ** (-1 / SHARPNESS);
}

/** No estimate of coverage is good enough to justify more. */
const HIGHEST = 0.99;

/**
 * The chance that a triple is true: the fitted chance over `heldOutChance`. Where the scorer's own ceiling does not
 * keep that below 1, it is bent.
 */
export function probabilityOf(logit: number, chanceOfHeldOut: number, ceiling: number): number {
  const ratio = sigmoid(logit) / chanceOfHeldOut;
  const bounded = ceiling <= chanceOfHeldOut ? ratio : bendBelowOne(ratio);
  // The last term keeps the very surest triples apart, where the first has run out of digits.
  return (HIGHEST - 0.01) * bounded + 0.01 * sigmoid(logit);
}
