import { Queue as QueueQuery } from '../api/operations.generated.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { linkTo, useRoute } from '../app/route.js';
import { Icon } from '../ui/icon.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page-heading.js';
import { Pager } from '../ui/pager.js';
import { Tabs } from '../ui/tabs.js';
import { EmptyQueue } from './empty-queue.js';
import type { Item } from './item.js';
import { Queue } from './queue.js';
import { QueueFilters } from './queue-filters.js';
import { useShortcuts } from './use-shortcuts.js';
import { useVerdicts } from './use-verdicts.js';

const QUEUES = {
  Flags: 'Stored facts that the model doubts, from the most doubtful down.',
  Suggestions: 'Missing facts that are probably true, from the likeliest down.',
  Claims: 'What sources claim and nobody has settled, from the likeliest down.',
  Fills: 'Facts that were filled in automatically and wait to be confirmed, the least sure first.',
  Unsure: 'Flags that were set aside for a second opinion.',
};
type QueueName = keyof typeof QUEUES;
const NAMES = Object.keys(QUEUES) as QueueName[];

export function ReviewPage() {
  const { queue, predicate, source, entity } = useRoute().parameters;
  const name = NAMES.find((name) => name.toLowerCase() === queue) ?? 'Flags';
  const ofFlags = name === 'Flags' || name === 'Unsure';
  const hasSources = ofFlags || name === 'Claims';
  const filters = { predicate, entity, source: hasSources ? source : undefined };
  const paging = usePaging({ name, filters });
  const query = useQuery(QueueQuery, {
    ...filters,
    ofFlags,
    ofSuggestions: name === 'Suggestions',
    ofClaims: name === 'Claims',
    ofFills: name === 'Fills',
    status: name === 'Unsure' ? 'UNSURE' : 'OPEN',
    after: paging.after,
  });
  const verdicts = useVerdicts();
  useShortcuts({ z: verdicts.undo });

  return (
    <>
      <PageHeading title="Review" hint={QUEUES[name]}>
        <button disabled={!verdicts.canUndo} onClick={verdicts.undo}>
          <Icon name="undo" /> Undo <kbd aria-hidden>z</kbd>
        </button>
      </PageHeading>
      <div className="row">
        <Tabs
          label="Queues"
          current={name}
          links={Object.fromEntries(
            NAMES.map((name) => [name, linkTo('review', { queue: name.toLowerCase(), ...filters })]),
          )}
        />
        <QueueFilters ofFlags={ofFlags} hasSources={hasSources} />
      </div>
      <Loaded query={query} paging={paging}>
        {({ flags, suggestions, claims, fills }) => {
          const { nodes, pageInfo } = (flags ?? suggestions ?? claims ?? fills)!;
          // A claim that was settled while the page was read has no probability.
          const items = nodes.filter((node): node is Item => node.probability !== null);
          const pager = <Pager paging={paging} pageInfo={pageInfo} />;
          if (items.length > 0) return <Queue items={items} verdicts={verdicts} pager={pager} />;
          return (
            <>
              <EmptyQueue isFiltered={Object.values(filters).some(Boolean)} isPastEnd={paging.number > 1} />
              {pager}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
