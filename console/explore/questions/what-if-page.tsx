import type { ReactNode } from 'react';
import type { Assumption, Truth } from '../../../schema/types.generated.js';
import { WhatIf } from '../../api/operations.generated.js';
import { useQuery } from '../../api/use-query.js';
import { goTo, type Parameters, useRoute } from '../../app/route.js';
import { EntityFilter } from '../../facts/entity-filter.js';
import { endOf } from '../../facts/fact.js';
import { PredicateSelect } from '../../facts/predicate-select.js';
import { Card } from '../../ui/card.js';
import { PageHeading } from '../../ui/page-heading.js';
import { RecordToggles } from './record-toggles.js';
import { RowEditor } from './row-editor.js';
import { readEnd, readRows, type Row, withRows } from './rows.js';
import { SupposedList } from './supposed-list.js';
import { TypeSelect } from './type-select.js';
import { Updating } from './updating.js';

const MODES: Record<Truth, string> = { TRUE: 'true', FALSE: 'false', UNKNOWN: 'unknown' };
const BLANK = { mode: 'TRUE' };

export function WhatIfPage({ views }: { views: ReactNode }) {
  const { parameters } = useRoute();
  const { entity, type, predicate } = parameters;
  const rows = readRows(parameters);
  const finished = rows.filter((row) => row.predicate && row.object && Object.hasOwn(MODES, row.mode));
  const scenario = { entity, types: type && !entity ? [type] : [], assume: finished.map(assumptionOf) };
  const query = useQuery(WhatIf, { ...scenario, predicate });

  const set = (changes: Parameters) => goTo('explore', { ...parameters, ...changes });
  const change = (rows: Row[]) => goTo('explore', withRows(parameters, rows));
  return (
    <>
      <PageHeading
        title="What if"
        hint="Suppose some facts, and watch the predictions move. Nothing is written."
      >
        {views}
      </PageHeading>
      <div className="halves question">
        <div className="stack">
          <Card
            title="Suppose"
            hint={
              entity
                ? 'Of this entity, besides what is on record.'
                : 'Of a new entity, unless you choose one.'
            }
            controls={
              <div className="row">
                {!entity && (
                  <TypeSelect
                    predicate={rows.at(0)?.predicate}
                    end="subject"
                    value={type}
                    onChange={(type) => set({ type })}
                  />
                )}
                <EntityFilter label="A stored entity" id={entity} onChange={(entity) => set({ entity })} />
              </div>
            }
          >
            <RowEditor
              noun="assumption"
              adding="Add an assumption"
              rows={rows.length > 0 ? rows : [BLANK]}
              // The next fact is often another of the same kind, such as one more symptom.
              blank={{ ...BLANK, predicate: rows.at(-1)?.predicate }}
              modesAt={() => MODES}
              noteOn={(row) =>
                query.data?.whatIf.ignored.includes(finished.indexOf(row)) && (
                  <p className="remark">The model has no use for this, so it changes nothing.</p>
                )
              }
              onChange={change}
            />
          </Card>
          {entity && <RecordToggles entity={entity} rows={rows} onChange={change} />}
        </div>
        <Card
          title="Predicted"
          hint="What the model would estimate, from the likeliest down."
          controls={<PredicateSelect value={predicate} onChange={(predicate) => set({ predicate })} />}
        >
          <Updating key={entity} query={query}>
            {({ whatIf }) => <SupposedList result={whatIf} scenario={scenario} />}
          </Updating>
        </Card>
      </div>
    </>
  );
}

function assumptionOf({ mode, predicate, object }: Row): Assumption {
  return { predicate: predicate!, ...endOf(readEnd(object!)), truth: mode as Truth };
}
