import type { BeliefFragment } from '../api/operations.generated.js';
import { Bar } from '../ui/bar.js';
import { chance, sentenceCase } from '../ui/format.js';

/** A prediction's probability, or else where the belief comes from. */
export function Belief({
  fact: { origin, probability, provisional, unconfirmed },
}: {
  fact: BeliefFragment;
}) {
  if (unconfirmed)
    return (
      <span className="badge caution" title="Filled in automatically, and not yet confirmed">
        Unconfirmed
      </span>
    );
  if (probability === null)
    return <span className={`badge ${origin.toLowerCase()}`}>{sentenceCase(origin)}</span>;
  return (
    <span className="belief">
      {provisional && (
        <span
          className="badge caution"
          title="The entity is new or much changed since training, so this is less sure"
        >
          Provisional
        </span>
      )}
      <Bar share={probability} />
      <span className="figure">{chance(probability)}</span>
    </span>
  );
}
