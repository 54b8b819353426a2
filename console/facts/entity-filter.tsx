import { EntityName } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { EntityPicker } from './entity-picker.js';

interface Props {
  id?: string;
  label?: string;
  onChange: (id?: string) => void;
}

export function EntityFilter({ id, label = 'Entity', onChange }: Props) {
  const entity = useQuery(EntityName, id ? { id } : undefined).data?.entity;
  const value = id ? (entity ?? { id, label: id }) : undefined;
  return <EntityPicker label={label} value={value} onChange={(choice) => onChange(choice?.id)} />;
}
