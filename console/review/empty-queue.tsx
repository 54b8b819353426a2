import { SignsOfScan } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { linkTo, useRoute } from '../app/route.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { NoModel } from '../ui/no-model.js';

export function EmptyQueue({ isFiltered, isPastEnd }: { isFiltered: boolean; isPastEnd: boolean }) {
  const { queue } = useRoute().parameters;
  return (
    <Loaded query={useQuery(SignsOfScan, {})}>
      {({ model, ...queues }) => {
        const needsScan = queue !== 'claims' && queue !== 'fills';
        if (needsScan && !model) return <NoModel />;
        if (needsScan && Object.values(queues).every(({ nodes }) => nodes.length === 0))
          return (
            <Empty icon="inbox" title="Nothing to review yet">
              Run <code>surmise scan</code> to look for likely errors and missing facts.
            </Empty>
          );
        if (isPastEnd)
          return (
            <Empty icon="check" title="This page is done">
              Earlier pages may still hold items.
            </Empty>
          );
        return isFiltered ? (
          <Empty
            icon="search"
            title="Nothing matches"
            action={<a href={linkTo('review', { queue })}>Clear the filters</a>}
          >
            No item in this queue passes the filters.
          </Empty>
        ) : (
          <Empty icon="check" title="All clear">
            Nothing is waiting in this queue.
          </Empty>
        );
      }}
    </Loaded>
  );
}
