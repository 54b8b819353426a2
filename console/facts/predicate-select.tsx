import { Predicates } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';

interface Props {
  value?: string;
  onChange: (predicate: string | undefined) => void;
  /** The name of the empty choice. */
  none?: string;
}

export function PredicateSelect({ value = '', onChange, none = 'Every predicate' }: Props) {
  const predicates = useQuery(Predicates, {}).data?.predicates ?? [];
  return (
    <select
      aria-label="Predicate"
      value={value}
      onChange={(event) => onChange(event.target.value || undefined)}
    >
      <option value="">{none}</option>
      {predicates
        .toSorted((a, b) => a.label.localeCompare(b.label))
        .map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
    </select>
  );
}
