import { useEffect, useRef } from 'react';
import { EntityName } from '../../api/operations.generated.js';
import { useQuery } from '../../api/use-query.js';
import { type Choice, EntityPicker } from '../../facts/entity-picker.js';
import { readEnd, writeEnd } from './rows.js';

interface Props {
  label: string;
  takesValues?: boolean;
  offers?: Choice[];
  end?: string;
  onChange: (end?: string) => void;
}

/** One end of a row. */
export function EndPicker({ end, onChange, ...picker }: Props) {
  const choice = end === undefined ? undefined : readEnd(end);
  const entity = useQuery(EntityName, choice?.id ? { id: choice.id } : undefined).data?.entity;

  // Choosing swaps the field for a button, which would leave the keyboard at the top of the page.
  const place = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  useEffect(() => {
    if (wasUsed.current) place.current!.querySelector<HTMLElement>('input, button')!.focus();
    wasUsed.current = false;
  }, [end]);

  function change(choice?: Choice) {
    wasUsed.current = true;
    onChange(choice && writeEnd(choice));
  }
  return (
    <div className="end-picker" ref={place}>
      <EntityPicker {...picker} value={entity ?? choice} onChange={change} />
    </div>
  );
}
