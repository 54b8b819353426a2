import type { FillFragment } from '../api/operations.generated.js';
import { Statement } from '../facts/statement.js';
import { Why } from '../facts/why.js';
import { chance } from '../ui/format.js';

export function FillDetail({ fill: { fact, probability, claimedBy } }: { fill: FillFragment }) {
  return (
    <>
      <div className="row">
        <span className="badge predicted">{chance(probability)} when filled in</span>
        <span className="badge caution">Unconfirmed</span>
      </div>
      <h2>
        <Statement triple={fact} />
      </h2>
      <p className="muted">
        {claimedBy.length > 0 ? <bdi>Claimed by {claimedBy.join(', ')}</bdi> : 'Predicted by the model'}.
        Accepting lets the model learn from it, and rejecting records it as false.
      </p>
      {fact.object && (
        <>
          <h3>Evidence</h3>
          <Why fact={fact} />
        </>
      )}
    </>
  );
}
