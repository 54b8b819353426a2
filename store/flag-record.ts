import type { FlagQuery, FlagRecord } from './backend.js';
import type { Flag, Triple } from './records.js';
import type { FlagRequest } from './store.js';
import { digestOf, parseTripleKey, tripleKey } from './triple-key.js';

export function flagDigest(triple: Triple): string {
  return digestOf(tripleKey(triple));
}

export function toFlagRecord({
  triple,
  errorProbability,
  suggestions,
  modelVersion,
  status,
}: Flag): FlagRecord {
  const details = JSON.stringify([modelVersion, ...[triple, ...suggestions].map(tripleKey)]);
  return { digest: flagDigest(triple), predicate: triple.predicate, errorProbability, status, details };
}

export function fromFlagRecord({ errorProbability, status, details }: FlagRecord): Flag {
  const [modelVersion, ...keys] = JSON.parse(details) as string[];
  const [triple, ...suggestions] = keys.map(parseTripleKey);
  return { triple, errorProbability, suggestions, modelVersion, status };
}

export function toFlagQuery({ after, ...request }: FlagRequest): FlagQuery {
  const digest = after ? flagDigest(after.triple) : '';
  return { ...request, after: { errorProbability: after?.errorProbability ?? Infinity, digest } };
}
