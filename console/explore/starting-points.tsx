import { SomeFacts } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { linkTo } from '../app/route.js';
import { Empty } from '../ui/empty.js';
import { groupBy } from '../ui/lists.js';
import { Loaded } from '../ui/loaded.js';

const SHOWN = 10;

/** Entities of several kinds, for someone who has no name in mind. */
export function StartingPoints() {
  return (
    <Loaded query={useQuery(SomeFacts, {})}>
      {({ facts, episodes }) => {
        const nodes = [...facts.nodes, ...episodes.nodes];
        if (nodes.length === 0)
          return (
            <Empty icon="inbox" title="The graph is empty">
              Load a file with <code>surmise import</code>.
            </Empty>
          );
        const examples = groupBy(nodes, ({ predicate }) => predicate.id).map(([fact]) => fact);
        const mentions = examples.flatMap(({ subject, object }) => (object ? [subject, object] : [subject]));
        return (
          <p className="row">
            {groupBy(mentions, ({ id }) => id)
              .slice(0, SHOWN)
              .map(([{ id, label }]) => (
                <a key={id} className="term chip" href={linkTo('explore', { entity: id })}>
                  {label}
                </a>
              ))}
          </p>
        );
      }}
    </Loaded>
  );
}
