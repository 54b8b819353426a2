import { useEffect, useRef, useState } from 'react';
import { PreviewRevert } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { keyOf } from '../facts/fact.js';
import { Statement } from '../facts/statement.js';
import { count, counted } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';

interface Props {
  id: string;
  source: string;
  onRevert: (comment?: string) => void;
  onClose: () => void;
}

export function RevertDialog({ id, source, onRevert, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [comment, setComment] = useState('');
  const query = useQuery(PreviewRevert, { id });
  useEffect(() => dialog.current?.showModal(), []);

  function revert() {
    dialog.current?.close();
    onRevert(comment.trim() || undefined);
  }
  return (
    <dialog ref={dialog} className="card" aria-label="Revert an import" onClose={onClose}>
      <h2>Revert {source}?</h2>
      <Loaded query={query}>
        {({ previewRevert: { removed, kept, removedEpisodes, keptEpisodes, sample } }) => (
          <>
            <p>
              <strong>
                {counted(removed, 'fact')}
                {removedEpisodes > 0 && ` and ${counted(removedEpisodes, 'episode')}`}
              </strong>{' '}
              would go.{' '}
              {kept + keptEpisodes > 0 &&
                `${count(kept + keptEpisodes)} would stay, because another source also gave them. `}
              You can restore the import later.
            </p>
            <ul className="facts">
              {sample.map((fact) => (
                <li key={keyOf(fact)} className="fact">
                  <Statement triple={fact} plain />
                </li>
              ))}
            </ul>
            {removed > sample.length && <p className="muted">And {count(removed - sample.length)} more.</p>}
          </>
        )}
      </Loaded>
      <div className="row fill">
        <input
          aria-label="Comment"
          placeholder="Comment (optional)"
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
        <button onClick={() => dialog.current?.close()}>Cancel</button>
        <button className="negative" disabled={!query.data} onClick={revert}>
          Revert
        </button>
      </div>
    </dialog>
  );
}
