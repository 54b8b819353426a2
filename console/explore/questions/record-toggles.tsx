import { StatedFacts } from '../../api/operations.generated.js';
import { usePaging } from '../../api/use-paging.js';
import { useQuery } from '../../api/use-query.js';
import { Belief } from '../../facts/belief.js';
import { keyOf, objectText } from '../../facts/fact.js';
import { Card } from '../../ui/card.js';
import { Loaded } from '../../ui/loaded.js';
import { Pager } from '../../ui/pager.js';
import { type Row, writeEnd } from './rows.js';

interface Props {
  entity: string;
  rows: Row[];
  onChange: (rows: Row[]) => void;
}

/** The entity's own facts. Unticking one adds the row that supposes it unknown. */
export function RecordToggles({ entity, rows, onChange }: Props) {
  const paging = usePaging({ entity });
  return (
    <Card title="On record" hint="Untick a link to do without it. To change a value, suppose another.">
      <Loaded query={useQuery(StatedFacts, { subject: entity, after: paging.after })}>
        {({ facts: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <p className="muted">Nothing here.</p>}
            <ul className="facts">
              {nodes.map((fact) => {
                const [predicate, object] = [fact.predicate.id, fact.object && writeEnd(fact.object)];
                const others = rows.filter((row) => row.predicate !== predicate || row.object !== object);
                const counts = others.length === rows.length;
                return (
                  <li key={keyOf(fact)} className={fact.origin.toLowerCase()}>
                    <div className="fact">
                      <label className="tick">
                        <input
                          type="checkbox"
                          checked={counts}
                          disabled={!object}
                          onChange={() =>
                            onChange(
                              counts ? [...rows, { mode: 'UNKNOWN', predicate, object: object! }] : others,
                            )
                          }
                        />
                        <span className="statement">
                          <bdi className="predicate">{fact.predicate.label}</bdi>{' '}
                          <bdi>{objectText(fact)}</bdi>
                        </span>
                      </label>
                      <Belief fact={fact} />
                    </div>
                  </li>
                );
              })}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
