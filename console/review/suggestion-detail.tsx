import type { SuggestionFragment } from '../api/operations.generated.js';
import { Statement } from '../facts/statement.js';
import { Why } from '../facts/why.js';
import { EpisodeList } from '../timeline/episode-list.js';
import { chance } from '../ui/format.js';

export function SuggestionDetail({ item }: { item: SuggestionFragment }) {
  const { fact, probability, consolidated, episodes } = item;
  const now = chance(consolidated ? probability : (fact.probability ?? probability));
  return (
    <>
      <div className="row">
        <span className="badge predicted">{now} likely</span>
        {now !== chance(probability) && <span className="badge">{chance(probability)} at the last scan</span>}
        {consolidated && <span className="badge">From episodes</span>}
        {fact.provisional && <span className="badge caution">Provisional</span>}
      </div>
      <h2>
        <Statement triple={fact} />
      </h2>
      <p className="muted">
        A prediction, not on record. Accepting stores it, and rejecting records it as false.
      </p>
      {episodes.length > 0 && (
        <>
          <h3>Latest episodes</h3>
          <EpisodeList entity={fact.subject.id} episodes={episodes} />
        </>
      )}
      {(!consolidated || fact.origin === 'PREDICTED') && (
        <>
          <h3>Evidence</h3>
          <Why fact={fact} />
        </>
      )}
    </>
  );
}
