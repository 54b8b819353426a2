import type { ReactNode } from 'react';
import type { Choice } from '../../facts/entity-picker.js';
import { PredicateSelect } from '../../facts/predicate-select.js';
import { Icon } from '../../ui/icon.js';
import { EndPicker } from './end-picker.js';
import type { Row } from './rows.js';

interface Props {
  /** What a row is called. */
  noun: string;
  rows: Row[];
  /** The button's text, and what it adds. */
  adding: string;
  blank: Row;
  /** The modes of a row, with their names. */
  modesAt: (index: number) => Record<string, string>;
  /** With these, a row has a subject too. */
  variables?: Choice[];
  noteOn?: (row: Row) => ReactNode;
  onChange: (rows: Row[]) => void;
}

export function RowEditor({ noun, rows, adding, blank, modesAt, variables, noteOn, onChange }: Props) {
  return (
    <div className="rows">
      {rows.map((row, index) => {
        const name = `${noun} ${index + 1}`;
        const change = (changes: Partial<Row>) => onChange(rows.with(index, { ...row, ...changes }));
        return (
          <div key={index} role="group" aria-label={name} data-mode={row.mode}>
            <select
              aria-label="Mode"
              value={row.mode}
              onChange={({ target }) => change({ mode: target.value })}
            >
              {Object.entries(modesAt(index)).map(([mode, text]) => (
                <option key={mode} value={mode}>
                  {text}
                </option>
              ))}
            </select>
            {variables && (
              <EndPicker
                label="Subject"
                offers={variables}
                end={row.subject}
                onChange={(subject) => change({ subject })}
              />
            )}
            <PredicateSelect
              none="Predicate…"
              value={row.predicate}
              onChange={(predicate) => change({ predicate })}
            />
            <EndPicker
              label="Object"
              takesValues
              offers={variables}
              end={row.object}
              onChange={(object) => change({ object })}
            />
            <button
              className="quiet"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <Icon name="cross" />
            </button>
            {noteOn?.(row)}
          </div>
        );
      })}
      <button onClick={() => onChange([...rows, blank])}>
        <Icon name="plus" /> {adding}
      </button>
    </div>
  );
}
