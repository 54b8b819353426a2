import { useState } from 'react';
import type { TripleInput } from '../../schema/types.generated.js';
import type { FlagFragment } from '../api/operations.generated.js';
import { Belief } from '../facts/belief.js';
import { type Choice, EntityPicker } from '../facts/entity-picker.js';
import { endOf, inputOf, keyOf, textOf } from '../facts/fact.js';
import { Statement } from '../facts/statement.js';
import { Icon } from '../ui/icon.js';
import { groupBy } from '../ui/lists.js';
import { useShortcuts } from './use-shortcuts.js';

export function Replacements({
  flag,
  onReplace,
}: {
  flag: FlagFragment;
  onReplace: (triple: TripleInput) => void;
}) {
  const { subject, predicate, value } = flag.fact;
  const likelier = [flag.rival ?? [], flag.suggestions].flat().filter(({ origin }) => origin !== 'REFUTED');
  const offered = groupBy(likelier, keyOf).map(([fact]) => fact);
  const [other, setOther] = useState<Choice>();
  useShortcuts(Object.fromEntries(offered.map((fact, index) => [index + 1, () => onReplace(inputOf(fact))])));

  return (
    <>
      <h3>{offered.length > 0 ? 'Likelier values' : 'Replace it'}</h3>
      <ul className="facts" aria-label="Replacements">
        {offered.map((fact, index) => (
          <li key={keyOf(fact)} className="fact">
            <Statement triple={fact} />
            <Belief fact={fact} />
            <button
              aria-label={`Replace with ${textOf(fact)}`}
              onClick={({ detail: clicks }) => clicks < 2 && onReplace(inputOf(fact))}
            >
              <Icon name="swap" /> Replace <kbd aria-hidden>{index + 1}</kbd>
            </button>
          </li>
        ))}
        <li className="fact">
          <EntityPicker
            label="Another value"
            takesValues={value !== null}
            value={other}
            onChange={setOther}
          />
          <button
            disabled={!other}
            onClick={() =>
              onReplace({ subject: subject.id, predicate: predicate.id, ...endOf(other!, value) })
            }
          >
            <Icon name="swap" /> Replace
          </button>
        </li>
      </ul>
    </>
  );
}
