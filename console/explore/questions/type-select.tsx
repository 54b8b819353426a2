import { TypesAround } from '../../api/operations.generated.js';
import { useQuery } from '../../api/use-query.js';

interface Props {
  /** The types on offer are those seen at this end of this predicate. */
  predicate?: string;
  end: 'subject' | 'object';
  value?: string;
  onChange: (type?: string) => void;
}

export function TypeSelect({ predicate, end, value = '', onChange }: Props) {
  const facts = useQuery(TypesAround, predicate ? { predicate } : undefined).data?.facts.nodes ?? [];
  const types = new Set([value, ...facts.flatMap((fact) => fact[end]?.types ?? [])].filter(Boolean));
  if (types.size === 0) return null;
  return (
    <select aria-label="Type" value={value} onChange={({ target }) => onChange(target.value || undefined)}>
      <option value="">Of any type</option>
      {[...types].sort().map((type) => (
        <option key={type} value={type}>
          {type}
        </option>
      ))}
    </select>
  );
}
