import { type KeyboardEvent, useId, useState } from 'react';
import { Search } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { Icon } from '../ui/icon.js';
import { useSettled } from '../ui/use-settled.js';

/** An entity, or without an id, a literal's text. */
export interface Choice {
  id?: string;
  label: string;
  types?: string[];
}

interface Props {
  label: string;
  /** Offers the typed text itself, as a literal. */
  takesValues?: boolean;
  value?: Choice;
  onChange: (choice?: Choice) => void;
}

export function EntityPicker({ label, takesValues, value, onChange }: Props) {
  const listId = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const wanted = useSettled(text).trim();
  const { data, error } = useQuery(Search, wanted ? { text: wanted, first: 8 } : undefined);
  // Matches for what was typed before must not be picked by a quick Enter.
  const found = wanted === text.trim() ? data?.search : undefined;
  const choices: Choice[] = found ? [...found, ...(takesValues ? [{ label: wanted }] : [])] : [];

  function type(text: string) {
    setText(text);
    setActive(0);
  }
  function choose(choice: Choice) {
    type('');
    onChange(choice);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') setActive(Math.max(0, Math.min(active + 1, choices.length - 1)));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key === 'Enter' && choices[active]) choose(choices[active]);
    else if (event.key === 'Escape') type('');
    else return;
    event.preventDefault();
  }

  if (value)
    return (
      <button
        type="button"
        className="picker chosen"
        aria-label={`Clear ${value.label}`}
        onClick={() => onChange()}
      >
        <bdi>{value.label}</bdi> <Icon name="cross" />
      </button>
    );
  return (
    <div className="picker with-icon">
      <Icon name="search" />
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={choices.length > 0}
        aria-controls={listId}
        aria-activedescendant={choices[active] && `${listId}${active}`}
        placeholder={label}
        autoComplete="off"
        value={text}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
      />
      {/* Pressing a choice must not take the focus, which keeps the menu open. */}
      <div className="menu" hidden={!text.trim()} onMouseDown={(event) => event.preventDefault()}>
        <ul id={listId} role="listbox" aria-label="Matches" hidden={choices.length === 0}>
          {choices.map((choice, index) => (
            <li
              key={index}
              id={`${listId}${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => choose(choice)}
            >
              <bdi>{choice.label}</bdi>{' '}
              <small>
                {choice.id === undefined ? 'as a value' : [...choice.types!, choice.id].join(' · ')}
              </small>
            </li>
          ))}
        </ul>
        {choices.length === 0 && (
          <p className="muted">{error?.message ?? (found ? 'No entity matches.' : 'Searching…')}</p>
        )}
      </div>
    </div>
  );
}
