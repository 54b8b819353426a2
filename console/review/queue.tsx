import { type ReactNode, useState } from 'react';
import type { TripleInput, Verdict } from '../../schema/types.generated.js';
import { ClaimDetail } from '../claims/claim-detail.js';
import { FillDetail } from '../claims/fill-detail.js';
import { Statement } from '../facts/statement.js';
import { counted } from '../ui/format.js';
import { FlagDetail } from './flag-detail.js';
import { isFlag, type Item } from './item.js';
import { ItemList } from './item-list.js';
import { SuggestionDetail } from './suggestion-detail.js';
import { useSelection } from './use-selection.js';
import { useShortcuts } from './use-shortcuts.js';
import type { Verdicts } from './use-verdicts.js';
import { VerdictBar } from './verdict-bar.js';

export function Queue({ items, verdicts, pager }: { items: Item[]; verdicts: Verdicts; pager: ReactNode }) {
  const selection = useSelection(items, verdicts.restored);
  const { current, index, ticked } = selection;
  const targets = ticked.length > 0 ? ticked : [current];

  // A comment belongs to what it was written about, and never slips onto the next item.
  const about = targets.map(({ id }) => id).join();
  const [draft, setDraft] = useState({ about, text: '' });
  if (draft.about !== about) setDraft({ about, text: '' });

  const decide = (verdict: Verdict, replacement?: TripleInput) =>
    verdicts.decide(targets, verdict, { replacement, comment: draft.text.trim() || undefined });
  useShortcuts({
    j: () => selection.moveTo(index + 1),
    k: () => selection.moveTo(index - 1),
    x: () => selection.toggle(current),
    escape: () => selection.tick([]),
  });

  return (
    <div className="queue" aria-busy={verdicts.isBusy}>
      <ItemList items={items} selection={selection} pager={pager} />
      <section className="card detail" aria-label="Details">
        {ticked.length > 0 ? (
          <>
            <h2>{counted(ticked.length, 'fact')} selected</h2>
            <p className="muted">One verdict settles them all, and one undo takes it back.</p>
            <ul className="facts">
              {ticked.map(({ id, fact }) => (
                <li key={id} className="fact">
                  <Statement triple={fact} />
                </li>
              ))}
            </ul>
          </>
        ) : isFlag(current) ? (
          <FlagDetail
            key={current.id}
            flag={current}
            onReplace={(replacement) => decide('REPLACE', replacement)}
          />
        ) : 'reports' in current ? (
          <ClaimDetail claim={current} />
        ) : 'claimedBy' in current ? (
          <FillDetail fill={current} />
        ) : (
          <SuggestionDetail item={current} />
        )}
        <VerdictBar
          item={current}
          comment={draft.text}
          onComment={(text) => setDraft({ about, text })}
          onVerdict={decide}
        />
      </section>
    </div>
  );
}
