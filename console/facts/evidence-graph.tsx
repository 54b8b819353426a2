import type { EvidenceFragment, TripleFragment } from '../api/operations.generated.js';
import { EvidenceLane } from './evidence-lane.js';
import { lanesOf } from './lanes.js';
import { Term } from './term.js';

interface Props {
  claim: TripleFragment;
  tone: 'stored' | 'predicted';
  evidence: EvidenceFragment[];
}

/** The claim on top, and under it each rule with the facts that match it. Boxes, unlike SVG, let long names wrap. */
export function EvidenceGraph({ claim, tone, evidence }: Props) {
  return (
    <figure className="evidence" aria-label="Evidence">
      <div className={`claim ${tone}`}>
        <Term triple={claim} end="subject" />
        <span className="edge right">
          <bdi>{claim.predicate.label}</bdi>
        </span>
        <Term triple={claim} end="object" />
      </div>
      <ol>
        {evidence.map(({ summary, facts, refuted }, index) => (
          <li key={index}>
            {lanesOf(claim, [...facts, ...refuted]).map((lane, place) => (
              <EvidenceLane key={place} {...lane} />
            ))}
            <p>{summary}</p>
          </li>
        ))}
      </ol>
      {evidence.length === 0 && <p>No rule speaks for it.</p>}
    </figure>
  );
}
