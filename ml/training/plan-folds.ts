import { type Dataset, splitLinks } from '../graph/dataset.js';
import type { Triples } from '../graph/graph.js';
import { countOf, sampleTriples } from '../graph/triples.js';

export interface Split {
  kept: Triples;
  heldOut: Triples;
  /** The log of its held-out share over the plan's. */
  offset: number;
}

/** The scorer gains little from more held-out facts than this. */
const FACTS_WANTED = 16_000;
const MAX_SHARE = 0.1;
const MAX_FOLDS = 4;
/** A validation set can be smaller than any share that is worth a fold of its own. */
const MIN_SHARE_BESIDE_VALID = 0.06;

/**
 * How to hold facts out. A large graph needs one split. A small one gets several, each with factors and rules of its
 * own, so that the scorer has enough to learn from. A given validation set is the first split.
 */
export function planFolds(dataset: Dataset, given: Triples | undefined) {
  const valid = given && sampleTriples(given, 2 * FACTS_WANTED);
  const links = dataset.triples.predicates.filter(
    (predicate) => predicate < dataset.signature.linkCount,
  ).length;
  const validShare = valid && countOf(valid) / (links + countOf(valid));
  const ownShare = Math.min(MAX_SHARE, FACTS_WANTED / links);
  const share =
    validShare === undefined ? ownShare : Math.min(ownShare, Math.max(MIN_SHARE_BESIDE_VALID, validShare));
  const stillWanted = FACTS_WANTED - (valid ? countOf(valid) : 0);
  const ownFolds = Math.max(valid ? 0 : 1, Math.round(stillWanted / (share * links)));
  return {
    share,
    count: Math.min(MAX_FOLDS, ownFolds + Number(Boolean(valid))),
    split(fold: number): Split {
      if (valid && fold === 0)
        return { kept: dataset.triples, heldOut: valid, offset: Math.log(validShare! / share) };
      const slice = valid ? fold - 1 : fold;
      return { ...splitLinks(dataset, slice * share, (slice + 1) * share), offset: 0 };
    },
  };
}
