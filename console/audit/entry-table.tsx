import { type EntryFragment, Undo } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { useSignature } from '../app/use-signature.js';
import { textOf } from '../facts/fact.js';
import { Statement } from '../facts/statement.js';
import { clockText, dateText, endText } from '../timeline/times.js';
import { instant, sentenceCase } from '../ui/format.js';
import { Icon } from '../ui/icon.js';
import { Table } from '../ui/table.js';
import { TONES } from './actions.js';

export function EntryTable({ entries }: { entries: EntryFragment[] }) {
  const sign = useSignature();
  const { write } = useWrite();
  const undo = ({ id, fact }: EntryFragment) =>
    write(async () => {
      await request(Undo, { ids: [id], steward: sign() });
      return { title: 'Undone', detail: textOf(fact!) };
    });

  return (
    <Table
      label="Entries"
      rows={entries}
      keyOf={({ id }) => id}
      columns={{
        Action: ({ action }) => (
          <span className={`badge ${TONES[action] ?? ''}`}>{sentenceCase(action)}</span>
        ),
        About: ({ fact, episode, replacement, predicate, importId, comment, redacted }) => (
          <div className="lines">
            {fact ? <Statement triple={fact} /> : (predicate?.label ?? importId)}
            {episode && (
              <small>{`${dateText(episode.start)} ${clockText(episode.start)} ${endText(episode)}`}</small>
            )}
            {redacted && <span className="muted">An entity that has been erased</span>}
            {replacement && (
              <span>
                <span className="muted">now</span> <Statement triple={replacement} />
              </span>
            )}
            {comment && <q dir="auto">{comment}</q>}
          </div>
        ),
        When: ({ at }) => <time dateTime={at}>{instant(at)}</time>,
        Who: ({ steward }) => steward,
        Model: ({ modelVersion }) => <small>{modelVersion}</small>,
        Undo: (entry) =>
          entry.undone ? (
            <span className="badge">Undone</span>
          ) : (
            TONES[entry.action] &&
            !entry.redacted && (
              <button className="quiet" onClick={() => undo(entry)}>
                <Icon name="undo" /> Undo
              </button>
            )
          ),
      }}
    />
  );
}
