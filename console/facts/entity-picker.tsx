import { type KeyboardEvent, useId, useState } from 'react';
import { Search } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { Icon } from '../ui/icon.js';
import { useSettled } from '../ui/use-settled.js';

/** An entity, or without an id, a literal's text or a question's variable. */
export interface Choice {
  id?: string;
  label: string;
  types?: string[];
  isVariable?: boolean;
}

interface Props {
  label: string;
  /** Offers the typed text itself, as a literal. */
  takesValues?: boolean;
  /** Offered until something is typed. */
  offers?: Choice[];
  value?: Choice;
  onChange: (choice?: Choice) => void;
}

export function EntityPicker({ label, takesValues, offers = [], value, onChange }: Props) {
  const listId = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const [isOffering, setOffering] = useState(false);
  const wanted = useSettled(text).trim();
  const { data, error } = useQuery(Search, wanted ? { text: wanted, first: 8 } : undefined);
  // Matches for what was typed before must not be picked by a quick Enter.
  const found = wanted === text.trim() ? data?.search : undefined;
  const matches: Choice[] = found ? [...found, ...(takesValues ? [{ label: wanted }] : [])] : [];
  const choices = isOffering && !text.trim() ? offers : matches;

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
    setOffering(event.key !== 'Escape');
    event.preventDefault();
  }

  if (value)
    return (
      <button
        type="button"
        className={`picker chosen ${value.isVariable ? 'variable' : ''}`}
        aria-label={`Clear ${value.label}`}
        title={value.label}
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
        onFocus={() => setOffering(true)}
        onClick={() => setOffering(true)}
        onBlur={() => setOffering(false)}
      />
      {/* Pressing a choice must not take the focus, which keeps the menu open. */}
      <div
        className="menu"
        hidden={!text.trim() && choices.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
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
              {!choice.isVariable && (
                <small>
                  {choice.id === undefined ? 'as a value' : [...choice.types!, choice.id].join(' · ')}
                </small>
              )}
            </li>
          ))}
        </ul>
        {choices === offers && offers.length > 0 && <p className="muted">Or type a name.</p>}
        {choices.length === 0 && (
          <p className="muted">{error?.message ?? (found ? 'No entity matches.' : 'Searching…')}</p>
        )}
      </div>
    </div>
  );
}
