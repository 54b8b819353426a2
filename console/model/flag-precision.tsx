import { Precision } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { useMuting } from '../review/use-muting.js';
import { Bar } from '../ui/bar.js';
import { Card } from '../ui/card.js';
import { percent } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Table } from '../ui/table.js';

export function FlagPrecision() {
  const setMuted = useMuting();
  return (
    <Card title="Flag precision" hint="The share of decided flags that were real errors.">
      <Loaded query={useQuery(Precision, {})}>
        {({ flagPrecision }) =>
          flagPrecision.length === 0 ? (
            <p className="muted">No flag has been decided yet.</p>
          ) : (
            <Table
              label="Flag precision by week and predicate"
              rows={flagPrecision}
              keyOf={({ week, predicate }) => week + predicate.id}
              columns={{
                'Week of': ({ week }) => <time>{week}</time>,
                Predicate: ({ predicate }) => predicate.label,
                Errors: ({ errors, decided }) => `${errors} of ${decided}`,
                Precision: ({ precision }) => (
                  <span className="belief">
                    <Bar share={precision} />
                    <span className="figure">{percent(precision)}</span>
                  </span>
                ),
                Flags: ({ predicate: { id, muted } }) => (
                  <button className="quiet" onClick={() => setMuted(id, !muted)}>
                    {muted ? 'Unmute' : 'Mute'}
                  </button>
                ),
              }}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
