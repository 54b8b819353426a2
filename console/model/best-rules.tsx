import { Rules } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { goTo } from '../app/route.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { Bar } from '../ui/bar.js';
import { Card } from '../ui/card.js';
import { percent } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';

const SHOWN = 8;
/** Imagined misses, so that 90 of 100 outranks 2 of 2. */
const CAUTION = 5;

const merit = ({ hits, cases }: { hits: number; cases: number }) => hits / (cases + CAUTION);

export function BestRules({ predicate }: { predicate?: string }) {
  const controls = (
    <PredicateSelect value={predicate} onChange={(predicate) => goTo('model', { predicate })} />
  );
  return (
    <Card title="Best rules" hint="Patterns counted in the graph." controls={controls}>
      <Loaded query={useQuery(Rules, { predicate })}>
        {({ model }) => {
          // One predicate's variations on a rule would crowd out the rest.
          const rules =
            model?.report.predicates.flatMap(({ rules }) => rules.slice(0, predicate ? SHOWN : 1)) ?? [];
          if (rules.length === 0) return <p className="muted">No rules were found.</p>;
          return (
            <ol className="rules">
              {rules
                .sort((a, b) => merit(b) - merit(a))
                .slice(0, SHOWN)
                .map(({ summary, hits, cases }, index) => (
                  <li key={index}>
                    <span>{summary}</span>
                    <span className="belief">
                      <Bar share={hits / cases} />
                      <span className="figure">{percent(hits / cases)}</span>
                    </span>
                  </li>
                ))}
            </ol>
          );
        }}
      </Loaded>
    </Card>
  );
}
