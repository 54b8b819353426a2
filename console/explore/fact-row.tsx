import { type ReactNode, useState } from 'react';
import type { FactFragment } from '../api/operations.generated.js';
import { Belief } from '../facts/belief.js';
import { textOf } from '../facts/fact.js';
import { Term } from '../facts/term.js';
import { Why } from '../facts/why.js';

/** The facts of one entity, which is either the subject or the object. */
export interface Pattern {
  subject?: string;
  predicate?: string;
  object?: string;
}

export function FactRow({ fact, pattern, note }: { fact: FactFragment; pattern: Pattern; note: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const predicate = <bdi className="predicate">{fact.predicate.label}</bdi>;
  return (
    <li className={fact.origin.toLowerCase()}>
      <div className="fact">
        <span className="statement">
          {pattern.subject ? (
            <>
              {predicate} <Term triple={fact} end="object" />
            </>
          ) : (
            <>
              <Term triple={fact} end="subject" /> {predicate}
            </>
          )}
        </span>
        {note}
        <Belief fact={fact} />
        <button
          className="quiet"
          aria-label={`Why: ${textOf(fact)}`}
          aria-expanded={isOpen}
          disabled={!fact.object || fact.origin === 'REFUTED'}
          onClick={() => setOpen(!isOpen)}
        >
          Why
        </button>
      </div>
      {isOpen && <Why fact={fact} />}
    </li>
  );
}
