import { TimelineEnds, TimelinePage } from '../api/operations.generated.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { goTo, useRoute } from '../app/route.js';
import { Card } from '../ui/card.js';
import { Loaded } from '../ui/loaded.js';
import { Pager } from '../ui/pager.js';
import { ActivityChart } from './activity-chart.js';
import { EpisodeList } from './episode-list.js';

/** What happened to an entity, at either end of an episode. It shows nothing if there are none. */
export function Timeline({ entity, predicate }: { entity: string; predicate?: string }) {
  const { parameters } = useRoute();
  const { period } = parameters;
  const choose = (period?: string) => goTo('explore', { ...parameters, period });
  const filter = { entity, predicate };
  const paging = usePaging({ ...filter, period });
  const page = useQuery(TimelinePage, { ...filter, period, after: paging.after });
  const { oldest, newest } = useQuery(TimelineEnds, filter).data ?? {};
  const [first, last] = [oldest?.nodes.at(0), newest?.nodes.at(0)];
  if (!first || !last) return null;

  return (
    <Card
      title="Timeline"
      hint={
        period ? `What held during ${period}, the latest first.` : 'What happened when, the latest first.'
      }
      controls={period && <button onClick={() => choose()}>All times</button>}
    >
      <ActivityChart filter={filter} ends={[first.start, last.start]} chosen={period} onChoose={choose} />
      <Loaded query={page}>
        {({ episodes: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <p className="muted">Nothing here.</p>}
            <EpisodeList entity={entity} episodes={nodes} />
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
