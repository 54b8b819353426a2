import type { ReactNode } from 'react';
import { goTo, useRoute } from '../../app/route.js';
import { Card } from '../../ui/card.js';
import { PageHeading } from '../../ui/page-heading.js';
import { AnswerList } from './answer-list.js';
import { ExampleQuestion } from './example-question.js';
import { ANSWER, clausesOf, isFinished, variablesFor } from './pattern.js';
import { RowEditor } from './row-editor.js';
import { readRows, type Row, withRows, writeEnd } from './rows.js';
import { TypeSelect } from './type-select.js';

const FIRST_MODES = { and: 'where', 'and not': 'where not' };
const MODES = { and: 'and', 'and not': 'and not', or: 'or', 'or not': 'or not' };

export function AskPage({ views }: { views: ReactNode }) {
  const { parameters } = useRoute();
  const { entity, type, certain } = parameters;
  const rows = readRows(parameters);
  if (rows.length === 0)
    rows.push({ mode: 'and', subject: entity && writeEnd({ id: entity, label: entity }), object: ANSWER });
  const ofAnswer = rows.filter(isFinished).find(({ subject, object }) => [subject, object].includes(ANSWER));

  function change(rows: Row[]) {
    // The first row has none above it to be an alternative to.
    const mended = rows.map((row, index) =>
      index > 0 ? row : { ...row, mode: row.mode.replace('or', 'and') },
    );
    goTo('explore', withRows(parameters, mended));
  }
  return (
    <>
      <PageHeading
        title="Ask"
        hint="Follow several links at once, whether they are on record or only likely."
      >
        {views}
      </PageHeading>
      <div className="halves question">
        <Card
          title="Find the answer"
          hint="“Something A” is the same thing wherever it appears."
          controls={
            <TypeSelect
              predicate={ofAnswer?.predicate}
              end={ofAnswer?.subject === ANSWER ? 'subject' : 'object'}
              value={type}
              onChange={(type) => goTo('explore', { ...parameters, type })}
            />
          }
        >
          <RowEditor
            noun="condition"
            adding="Add a condition"
            rows={rows}
            blank={{ mode: 'and' }}
            modesAt={(index) => (index === 0 ? FIRST_MODES : MODES)}
            variables={variablesFor(rows)}
            onChange={change}
          />
        </Card>
        <Card
          title="Answers"
          hint="Certain ones first, then the likeliest."
          controls={
            <label className="tick">
              <input
                type="checkbox"
                checked={Boolean(certain)}
                onChange={() => goTo('explore', { ...parameters, certain: certain ? undefined : 'yes' })}
              />
              Certain only
            </label>
          }
        >
          {ofAnswer ? (
            <>
              {!rows.every(isFinished) && <p className="remark">Unfinished conditions are left out.</p>}
              <AnswerList where={clausesOf(rows, type)} certainOnly={Boolean(certain)} />
            </>
          ) : (
            <ExampleQuestion onChoose={change} />
          )}
        </Card>
      </div>
    </>
  );
}
