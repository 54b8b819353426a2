import type { Snapshot } from '../knowledge/inference/snapshot.js';
import { hashOf } from '../knowledge/inference/name-table.js';
import { mix } from '../ml/compute/random.js';
import { tripleKey } from '../store/triple-key.js';

/**
 * The same for the same graph, in whatever order it was read. The position in the change log would not do: it misses
 * what is written directly in Cypher.
 */
export function snapshotDigest({ names, stored, refuted, typed, values }: Snapshot): string {
  const { hashes } = names.packed;
  const sums = [stored, refuted, typed].map((triples) => {
    const { subjects, predicates, objects } = triples;
    let sum = 0;
    for (let i = 0; i < subjects.length; i++) {
      const predicate = triples === typed ? 0 : hashes[predicates[i]];
      sum = (sum + mix(mix(hashes[subjects[i]], predicate), hashes[objects[i]])) | 0;
    }
    return sum >>> 0;
  });
  let ofValues = 0;
  for (const [predicate, facts] of values) {
    for (const { subject, literal } of facts)
      ofValues = (ofValues + hashOf(tripleKey({ subject, predicate, object: literal }))) >>> 0;
  }
  return [...sums, ofValues].join('-');
}
