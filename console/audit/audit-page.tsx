import { AuditTrail } from '../api/operations.generated.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { useWrite } from '../api/use-write.js';
import { goTo, type Parameters, useRoute } from '../app/route.js';
import { EntityFilter } from '../facts/entity-filter.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { Empty } from '../ui/empty.js';
import { counted, sentenceCase } from '../ui/format.js';
import { Icon } from '../ui/icon.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page-heading.js';
import { Pager } from '../ui/pager.js';
import { TextFilter } from '../ui/text-filter.js';
import { ACTIONS } from './actions.js';
import { EntryTable } from './entry-table.js';
import { exportTrail } from './export-trail.js';

export function AuditPage() {
  const { parameters } = useRoute();
  const { steward, predicate, entity } = parameters;
  const filters = {
    steward,
    predicate,
    entity,
    action: ACTIONS.find((action) => action === parameters.action),
  };
  const filter = (change: Parameters) => goTo('audit', { ...filters, ...change });
  const paging = usePaging(filters);
  const { isBusy, write } = useWrite();
  const download = async () => ({ title: 'Exported', detail: counted(await exportTrail(filters), 'row') });

  return (
    <>
      <PageHeading title="Audit trail" hint="Who decided what, when and why. Entries are never changed.">
        <button disabled={isBusy} onClick={() => write(download)}>
          <Icon name="download" /> Export CSV
        </button>
      </PageHeading>
      <div className="row">
        <select
          aria-label="Action"
          value={filters.action ?? ''}
          onChange={(event) => filter({ action: event.target.value })}
        >
          <option value="">Every action</option>
          {ACTIONS.map((action) => (
            <option key={action} value={action}>
              {sentenceCase(action)}
            </option>
          ))}
        </select>
        <PredicateSelect value={predicate} onChange={(predicate) => filter({ predicate })} />
        <EntityFilter id={entity} onChange={(entity) => filter({ entity })} />
        <TextFilter label="Steward" value={steward} onChange={(steward) => filter({ steward })} />
      </div>
      <Loaded query={useQuery(AuditTrail, { ...filters, first: 50, after: paging.after })}>
        {({ auditTrail: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty icon="inbox" title="No entries">
              {Object.values(filters).some(Boolean)
                ? 'None passes the filters.'
                : 'Every verdict will be recorded here.'}
            </Empty>
          ) : (
            <div className="card">
              <EntryTable entries={nodes} />
              <Pager paging={paging} pageInfo={pageInfo} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}
