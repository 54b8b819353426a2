import { StatedFacts } from '../api/operations.generated.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { linkTo } from '../app/route.js';
import { keyOf } from '../facts/fact.js';
import { Card } from '../ui/card.js';
import { Loaded } from '../ui/loaded.js';
import { Pager } from '../ui/pager.js';
import { FactRow, type Pattern } from './fact-row.js';

export function StatedList({ pattern }: { pattern: Pattern }) {
  const paging = usePaging(pattern);
  return (
    <Card title="On record" hint="Stated by a source, as true or as false.">
      <Loaded query={useQuery(StatedFacts, { ...pattern, after: paging.after })}>
        {({ facts: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && (
              <p className="muted">
                Nothing here.{' '}
                {pattern.subject && (
                  <a href={linkTo('explore', { entity: pattern.subject, side: 'object' })}>
                    See the facts that have it as object.
                  </a>
                )}
              </p>
            )}
            <ul className="facts">
              {nodes.map((fact) => (
                <FactRow
                  key={keyOf(fact)}
                  fact={fact}
                  pattern={pattern}
                  note={<small>{[...new Set(fact.sources.map(({ name }) => name))].join(', ')}</small>}
                />
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
