import type { ReactNode } from 'react';
import { EntityName } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { Needs } from '../app/needs.js';
import { goTo, linkTo, useRoute } from '../app/route.js';
import { Forecasts } from '../decisions/forecasts.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { Timeline } from '../timeline/timeline.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page-heading.js';
import { Tabs } from '../ui/tabs.js';
import { AddFactForm } from './add-fact-form.js';
import { Neighbourhood } from './neighbourhood.js';
import { PredictedList } from './predicted-list.js';
import { StatedList } from './stated-list.js';

export function EntityPage({ id, search }: { id: string; search: ReactNode }) {
  const { parameters } = useRoute();
  const { predicate, side } = parameters;
  const pattern = { predicate, ...(side === 'object' ? { object: id } : { subject: id }) };

  return (
    <Loaded query={useQuery(EntityName, { id })}>
      {({ entity }) => (
        <>
          <PageHeading title={entity?.label ?? id} hint={entity && [...entity.types, id].join(' · ')}>
            {search}
          </PageHeading>
          {entity ? (
            <>
              <div className="row">
                <Tabs
                  label="Side of the facts"
                  current={side === 'object' ? 'As object' : 'As subject'}
                  links={{
                    'As subject': linkTo('explore', { entity: id }),
                    'As object': linkTo('explore', { entity: id, side: 'object' }),
                  }}
                />
                <PredicateSelect
                  value={predicate}
                  onChange={(predicate) => goTo('explore', { ...parameters, predicate })}
                />
                <Needs role="STEWARD">
                  <a className="end" href={linkTo('review', { entity: id })}>
                    Review its flags
                  </a>
                </Needs>
              </div>
              <div className="halves">
                <div className="stack">
                  <PredictedList pattern={pattern} />
                  <Neighbourhood entity={entity} />
                  <Timeline entity={id} predicate={predicate} />
                </div>
                <div className="stack">
                  <Needs role="WRITER">
                    <AddFactForm subject={id} />
                  </Needs>
                  <StatedList pattern={pattern} />
                  <Forecasts entity={entity} />
                </div>
              </div>
            </>
          ) : (
            <Empty icon="search" title="No entity has this id">
              Search for it by name.
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}
