import { Fragment } from 'react';
import type { FactFragment } from '../api/operations.generated.js';
import type { Lane } from './lanes.js';
import { Term } from './term.js';

export function EvidenceLane({ steps, joinsSubject, joinsObject }: Lane<FactFragment>) {
  return (
    <div className="lane" data-joins-subject={joinsSubject} data-joins-object={joinsObject}>
      {!joinsSubject && <Term triple={steps[0].fact} end={steps[0].pointsRight ? 'subject' : 'object'} />}
      {steps.map(({ fact, pointsRight }, index) => (
        <Fragment key={index}>
          <span className={`edge ${pointsRight ? 'right' : 'left'} ${fact.origin.toLowerCase()}`}>
            <bdi>
              {fact.origin === 'REFUTED' && 'not: '}
              {fact.predicate.label}
            </bdi>
          </span>
          {!(joinsObject && index === steps.length - 1) && (
            <Term triple={fact} end={pointsRight ? 'object' : 'subject'} />
          )}
        </Fragment>
      ))}
    </div>
  );
}
