import { type Dataset, splitLinks } from '../graph/dataset.js';
import type { Triples } from '../graph/graph.js';
import { countOf, sampleTriples } from '../graph/triples.js';

export interface Split {
  kept: Triples;
  heldOut: Triples;
  /** [link predicate] → the log of its held-out share over the plan's. */
  offsets: number[];
}

/** The scorer gains little from more held-out facts than this. */
const FACTS_WANTED = 16_000;
const MAX_SHARE = 0.1;
const MAX_FOLDS = 4;
/** A validation set can be smaller than any share that is worth a fold of its own. */
const MIN_SHARE_BESIDE_VALID = 0.06;
/** Fewer validation facts than this cannot steer a training run. */
const MIN_VALID_FACTS = 200;
/** Added to a predicate's held-out and expected counts before they are compared. */
const COUNT_DOUBT = 5;

/**
 * How to hold facts out. A large graph needs one split. A small one gets several, each with factors and rules of its
 * own, so that the scorer has enough to learn from. A given validation set is the first split.
 */
export function planFolds(dataset: Dataset, given: Triples | undefined) {
  const valid =
    given && countOf(given) >= MIN_VALID_FACTS ? sampleTriples(given, 2 * FACTS_WANTED) : undefined;
  const countByLink = (triples: Triples | undefined) => {
    const counts = Array<number>(dataset.signature.linkCount).fill(0);
    for (const predicate of triples?.predicates ?? []) if (predicate < counts.length) counts[predicate]++;
    return counts;
  };
  const [stored, validated] = [countByLink(dataset.triples), countByLink(valid)];
  const [links, validLinks] = [stored, validated].map((counts) => counts.reduce((a, b) => a + b));
  const ownShare = Math.min(MAX_SHARE, FACTS_WANTED / links);
  const share = valid
    ? Math.min(ownShare, Math.max(MIN_SHARE_BESIDE_VALID, validLinks / (links + validLinks)))
    : ownShare;
  const ownFolds = Math.max(valid ? 0 : 1, Math.round((FACTS_WANTED - validLinks) / (share * links)));
  return {
    share,
    count: Math.min(MAX_FOLDS, ownFolds + Number(Boolean(valid))),
    split(fold: number): Split {
      if (valid && fold === 0) {
        const offsets = validated.map((count, link) =>
          Math.log((count + COUNT_DOUBT) / (share * (count + stored[link]) + COUNT_DOUBT)),
        );
        return { kept: dataset.triples, heldOut: valid, offsets };
      }
      const slice = valid ? fold - 1 : fold;
      return { ...splitLinks(dataset, slice * share, (slice + 1) * share), offsets: stored.map(() => 0) };
    },
  };
}
