import { Predicates } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { goTo, type Parameters, useRoute } from '../app/route.js';
import { EntityFilter } from '../facts/entity-filter.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { Icon } from '../ui/icon.js';
import { TextFilter } from '../ui/text-filter.js';
import { useMuting } from './use-muting.js';

export function QueueFilters({ ofFlags, hasSources }: { ofFlags: boolean; hasSources: boolean }) {
  const { parameters } = useRoute();
  const filter = (change: Parameters) => goTo('review', { ...parameters, ...change });
  const muted = useQuery(Predicates, {}).data?.predicates.filter(({ muted }) => muted && ofFlags);
  const setMuted = useMuting();

  return (
    <>
      <PredicateSelect value={parameters.predicate} onChange={(predicate) => filter({ predicate })} />
      <EntityFilter id={parameters.entity} onChange={(entity) => filter({ entity })} />
      {hasSources && (
        <TextFilter label="Source" value={parameters.source} onChange={(source) => filter({ source })} />
      )}
      {muted?.map(({ id, label }) => (
        <button key={id} className="quiet" onClick={() => setMuted(id, false)}>
          <Icon name="mute" /> Unmute “{label}”
        </button>
      ))}
    </>
  );
}
