import { useRef } from 'react';
import type { Verdict } from '../../schema/types.generated.js';
import { sentenceCase } from '../ui/format.js';
import { Icon } from '../ui/icon.js';
import { type Item, optionsFor } from './item.js';
import { useShortcuts } from './use-shortcuts.js';

interface Props {
  item: Item;
  comment: string;
  onComment: (comment: string) => void;
  onVerdict: (verdict: Verdict) => void;
}

export function VerdictBar({ item, comment, onComment, onVerdict }: Props) {
  const options = optionsFor(item);
  const field = useRef<HTMLInputElement>(null);
  useShortcuts({
    c: () => field.current?.focus(),
    ...Object.fromEntries(options.map(({ shortcut, verdict }) => [shortcut, () => onVerdict(verdict)])),
  });

  return (
    <footer className="row fill">
      <input
        ref={field}
        aria-label="Comment"
        placeholder="Comment (optional)"
        value={comment}
        onChange={(event) => onComment(event.target.value)}
        onKeyDown={(event) => ['Enter', 'Escape'].includes(event.key) && event.currentTarget.blur()}
      />
      {options.map(({ verdict, shortcut, icon, tone }) => (
        <button
          key={verdict}
          className={tone}
          aria-keyshortcuts={shortcut}
          // The second half of a double click would land on the next item.
          onClick={({ detail: clicks }) => clicks < 2 && onVerdict(verdict)}
        >
          <Icon name={icon} /> {sentenceCase(verdict)} <kbd aria-hidden>{shortcut}</kbd>
        </button>
      ))}
    </footer>
  );
}
