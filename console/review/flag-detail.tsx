import type { TripleInput } from '../../schema/types.generated.js';
import type { FlagFragment } from '../api/operations.generated.js';
import { linkTo, useRoute } from '../app/route.js';
import { EvidenceGraph } from '../facts/evidence-graph.js';
import { Statement } from '../facts/statement.js';
import { Why } from '../facts/why.js';
import { chance, instant } from '../ui/format.js';
import { Icon } from '../ui/icon.js';
import { OBJECTIONS } from './objections.js';
import { Replacements } from './replacements.js';
import { useMuting } from './use-muting.js';

export function FlagDetail({
  flag,
  onReplace,
}: {
  flag: FlagFragment;
  onReplace: (triple: TripleInput) => void;
}) {
  const { fact, evidence } = flag;
  const { parameters } = useRoute();
  const setMuted = useMuting();
  const likelier = flag.rival ?? flag.suggestions.at(0);

  return (
    <>
      <div className="row">
        <span className="badge refuted">{chance(flag.probability)} chance of error</span>
        <span className="badge">{OBJECTIONS[flag.objection]}</span>
        <button
          className="quiet end"
          title="Hide every flag on this predicate"
          onClick={() => setMuted(fact.predicate.id, true)}
        >
          <Icon name="mute" /> Mute “{fact.predicate.label}”
        </button>
      </div>
      <h2>
        <Statement triple={fact} />
      </h2>
      <p className="reason">{flag.reason}</p>
      {fact.sources.map(({ name, writtenAt }, index) => (
        <small key={index}>
          From <a href={linkTo('review', { ...parameters, source: name })}>{name}</a>, {instant(writtenAt)}
        </small>
      ))}
      {likelier && evidence.length > 0 ? (
        <>
          <h3>Evidence for a likelier fact</h3>
          <EvidenceGraph
            claim={likelier}
            tone={likelier.origin === 'STORED' ? 'stored' : 'predicted'}
            evidence={evidence}
          />
        </>
      ) : (
        fact.object && (
          <>
            <h3>What speaks for it</h3>
            <Why fact={fact} />
          </>
        )
      )}
      <Replacements flag={flag} onReplace={onReplace} />
    </>
  );
}
