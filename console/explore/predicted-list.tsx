import type { Outcome } from '../../schema/types.generated.js';
import { PredictedFacts } from '../api/operations.generated.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { keyOf } from '../facts/fact.js';
import { Card } from '../ui/card.js';
import { Loaded } from '../ui/loaded.js';
import { NoModel } from '../ui/no-model.js';
import { Pager } from '../ui/pager.js';
import { FactRow, type Pattern } from './fact-row.js';
import { Movement } from './movement.js';

const WHY_EMPTY: Partial<Record<Outcome, string>> = {
  NO_FACTS: 'There are no facts to predict from yet. Add one.',
  UNLEARNED_PREDICATE: 'The model has not learned this predicate, so it makes no guess.',
};

export function PredictedList({ pattern }: { pattern: Pattern }) {
  const paging = usePaging(pattern);
  return (
    <Card title="Predicted" hint="Not on record: the model’s estimates, from the likeliest down.">
      <Loaded query={useQuery(PredictedFacts, { ...pattern, after: paging.after })} paging={paging}>
        {({ facts: { outcome, nodes, pageInfo } }) =>
          outcome === 'NO_MODEL' ? (
            <NoModel />
          ) : (
            <>
              {nodes.length === 0 && (
                <p className="muted">{WHY_EMPTY[outcome] ?? 'Nothing reaches a chance of 1%.'}</p>
              )}
              <ul className="facts">
                {nodes.map((fact) => (
                  <FactRow
                    key={keyOf(fact)}
                    fact={fact}
                    pattern={pattern}
                    note={<Movement probability={fact.probability!} />}
                  />
                ))}
              </ul>
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
