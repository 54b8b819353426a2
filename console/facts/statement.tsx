import type { TripleFragment } from '../api/operations.generated.js';
import { objectText } from './fact.js';
import { Term } from './term.js';

/** A triple as a line of text. Inside a button it is `plain`, without links. */
export function Statement({ triple, plain }: { triple: TripleFragment; plain?: boolean }) {
  return (
    <span className="statement">
      {plain ? <bdi>{triple.subject.label}</bdi> : <Term triple={triple} end="subject" />}{' '}
      <bdi className="predicate">{triple.predicate.label}</bdi>{' '}
      {plain ? <bdi>{objectText(triple)}</bdi> : <Term triple={triple} end="object" />}
    </span>
  );
}
