import type { Clause, Outcome } from '../../../schema/types.generated.js';
import { type AnswerFragment, Ask } from '../../api/operations.generated.js';
import { usePaging } from '../../api/use-paging.js';
import { useQuery } from '../../api/use-query.js';
import { Belief } from '../../facts/belief.js';
import { Statement } from '../../facts/statement.js';
import { EntityLink } from '../../facts/term.js';
import { Bar } from '../../ui/bar.js';
import { chance } from '../../ui/format.js';
import { Pager } from '../../ui/pager.js';
import { TARGET } from './pattern.js';
import { Updating } from './updating.js';

const REMARKS: Partial<Record<Outcome, string>> = {
  UNKNOWN_ENTITY: 'A condition names an entity that is not in the graph.',
  UNKNOWN_PREDICATE: 'A condition names a predicate that is not in the graph.',
  UNKNOWN_TYPE: 'A condition names a type that no entity has.',
  NO_MODEL: 'There is no model yet, so only what is on record counts.',
  NO_FACTS: 'An entity on the way has no facts to predict from.',
  UNLEARNED_PREDICATE:
    'The model has not learned one of these predicates, so for it only what is on record counts.',
  UNSUPPORTED_QUESTION:
    'A part of this question cannot be predicted, so for it only what is on record counts.',
};

export function AnswerList({ where, certainOnly }: { where: Clause[]; certainOnly: boolean }) {
  const question = { target: TARGET, where, minScore: certainOnly ? 1 : 0.01 };
  const paging = usePaging(question);
  return (
    <Updating query={useQuery(Ask, { ...question, after: paging.after })} paging={paging}>
      {({ ask: { outcome, cutOff, certainCutOff, nodes, pageInfo } }) => (
        <>
          <div role="status">
            {(cutOff || certainCutOff) && (
              <p className="remark">
                The search was cut off, so {certainCutOff ? 'even certain' : 'likely'} answers may be missing.
                Narrow the question.
              </p>
            )}
            {REMARKS[outcome] && <p className="remark">{REMARKS[outcome]}</p>}
            {nodes.length === 0 && (
              <p className="muted">
                {certainOnly ? 'Nothing follows from the record alone.' : 'No answer reaches a score of 1%.'}
              </p>
            )}
          </div>
          <ol className="facts">
            {nodes.map((answer) => (
              <AnswerRow key={answer.entity.id} {...answer} />
            ))}
          </ol>
          <Pager paging={paging} pageInfo={pageInfo} />
        </>
      )}
    </Updating>
  );
}

function AnswerRow({ entity, score, certain, chain }: AnswerFragment) {
  return (
    <li>
      <div className="fact">
        <span className="statement">
          <EntityLink entity={entity} />
        </span>
        {certain ? (
          <span className="badge stored">Certain</span>
        ) : (
          <span className="belief">
            <Bar share={score} />
            <span className="figure">{chance(score)}</span>
          </span>
        )}
      </div>
      <ol className="chain" aria-label={`Chain for ${entity.label}`}>
        {chain.map(({ fact, negated }, index) => (
          <li key={index} className={fact.origin.toLowerCase()}>
            <span>
              {negated && <b>not: </b>}
              <Statement triple={fact} />
            </span>
            {fact.probability === null ? (
              <Belief fact={fact} />
            ) : (
              <span className="badge predicted">
                {negated
                  ? `Predicted false ${chance(1 - fact.probability)}`
                  : `Predicted ${chance(fact.probability)}`}
              </span>
            )}
          </li>
        ))}
      </ol>
    </li>
  );
}
