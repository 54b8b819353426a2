import { EntityName } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { EntityPicker } from './entity-picker.js';

export function EntityFilter({ id, onChange }: { id?: string; onChange: (id?: string) => void }) {
  const entity = useQuery(EntityName, id ? { id } : undefined).data?.entity;
  const value = id ? (entity ?? { id, label: id }) : undefined;
  return <EntityPicker label="Entity" value={value} onChange={(choice) => onChange(choice?.id)} />;
}
