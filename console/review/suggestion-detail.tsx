import { Statement } from '../facts/statement.js';
import { Why } from '../facts/why.js';
import { chance } from '../ui/format.js';
import type { Item } from './item.js';

export function SuggestionDetail({ item: { fact, probability } }: { item: Item }) {
  const now = chance(fact.probability ?? probability);
  return (
    <>
      <div className="row">
        <span className="badge predicted">{now} likely</span>
        {now !== chance(probability) && <span className="badge">{chance(probability)} at the last scan</span>}
        {fact.provisional && <span className="badge caution">Provisional</span>}
      </div>
      <h2>
        <Statement triple={fact} />
      </h2>
      <p className="muted">
        A prediction, not on record. Accepting stores it, and rejecting records it as false.
      </p>
      <h3>Evidence</h3>
      <Why fact={fact} />
    </>
  );
}
