/**
 * What each piece of evidence adds to the log odds that candidates are the ones meant. Those with no remark are
 * rounded from fits by maximum likelihood, with and without a model, to mentions of the two ends of a fact: half of
 * them validation facts of FB15k-237, and half stored ones.
 */
export const WEIGHTS = {
  /** Times the log of a candidate's number of facts. */
  degree: 0.9,
  /** Times the log of the number of words in its name that the mention leaves out. */
  otherWords: -1.05,
  /** These three are chosen, not fitted: the mentions were whole words of labels, rightly spelled. */
  prefix: -4,
  typo: -4,
  id: -2,

  stored: 1.8,
  /** Besides the log of its probability. It passes `stored` because few missing links are likely, and many are stored. */
  predicted: 3.2,
  /** Times the log of how far chance is exceeded: in shared neighbours, and in taking the two sides of a predicate. */
  shared: 0.55,
  roles: 0.7,
  /** For a pair with no stored link, if there is a model: it would have found most of the links that are missing. */
  unpredicted: -3,
} as const;
