import { Neighbours } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { keyOf } from '../facts/fact.js';
import { Card } from '../ui/card.js';
import { Loaded } from '../ui/loaded.js';
import { shorten, Spoke } from './spoke.js';

const WIDTH = 560;
const ROW_HEIGHT = 40;

/** The entity in the middle, and its neighbours in a column on each side, where names cannot collide. */
export function Neighbourhood({ entity }: { entity: { id: string; label: string } }) {
  return (
    <Card title="Neighbourhood" hint="A sample of its links. Dashed ones are predicted.">
      <Loaded query={useQuery(Neighbours, { id: entity.id })}>
        {({ incoming, outgoing, likely }) => {
          const fromOthers = incoming.nodes.filter(({ subject }) => subject.id !== entity.id);
          const facts = [...fromOthers, ...outgoing.nodes, ...likely.nodes];
          const rows = Math.ceil(facts.length / 2);
          const columns = [facts.slice(0, rows), facts.slice(rows)];
          const height = ROW_HEIGHT * Math.max(rows, 3);
          return (
            <svg className="neighbourhood" viewBox={`${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`}>
              {columns.map((column, place) =>
                column.map((fact, row) => (
                  <Spoke
                    key={keyOf(fact)}
                    fact={fact}
                    isOutgoing={fact.subject.id === entity.id}
                    side={place === 0 ? -1 : 1}
                    y={ROW_HEIGHT * (row - (column.length - 1) / 2)}
                  />
                )),
              )}
              <rect className="hub" x={-54} y={-15} width={108} height={30} rx={15} />
              <text className="hub-name" textAnchor="middle" dy="0.35em">
                {shorten(entity.label, 13)}
              </text>
            </svg>
          );
        }}
      </Loaded>
    </Card>
  );
}
