import { useState } from 'react';
import type { Outcome } from '../../../schema/types.generated.js';
import {
  type SupposedFragment,
  type WhatIfQuery,
  type WhatIfQueryVariables as Scenario,
  WhatIfRules,
} from '../../api/operations.generated.js';
import { useQuery } from '../../api/use-query.js';
import { EntityLink } from '../../facts/term.js';
import { Bar } from '../../ui/bar.js';
import { chance } from '../../ui/format.js';
import { Loaded } from '../../ui/loaded.js';
import { NoModel } from '../../ui/no-model.js';
import { Movement, Points } from '../movement.js';

const SHOWN = 12;
const WHY_EMPTY: Partial<Record<Outcome, string>> = {
  NO_FACTS: 'There is nothing to predict from yet. Suppose a fact.',
  UNKNOWN_ENTITY: 'No entity has this id.',
  UNKNOWN_PREDICATE: 'No predicate has this id.',
  UNLEARNED_PREDICATE: 'The model has not learned this predicate, so it makes no guess.',
};

/** A prediction that the assumptions have sunk is as telling as one that they have raised. */
const interest = ({ probability, before }: SupposedFragment) => Math.max(probability, before ?? 0);

export function SupposedList({ result, scenario }: { result: WhatIfQuery['whatIf']; scenario: Scenario }) {
  const { outcome, nodes } = result;
  if (outcome === 'NO_MODEL') return <NoModel />;
  const shown = nodes
    .filter((node) => interest(node) >= 0.01)
    .sort((a, b) => interest(b) - interest(a))
    .slice(0, SHOWN);
  return (
    <>
      <p className="muted" role="status">
        {shown.length === 0 && (WHY_EMPTY[outcome] ?? 'Nothing reaches a chance of 1%.')}
      </p>
      <ul className="facts">
        {nodes.map(
          (node, index) =>
            shown.includes(node) && (
              <SupposedRow
                key={JSON.stringify([node.predicate.id, node.entity.id])}
                node={node}
                rank={index + 1}
                scenario={scenario}
              />
            ),
        )}
      </ul>
    </>
  );
}

function SupposedRow({ node, rank, scenario }: { node: SupposedFragment; rank: number; scenario: Scenario }) {
  const { predicate, entity, probability, before } = node;
  const [isOpen, setOpen] = useState(false);
  const why = useQuery(
    WhatIfRules,
    isOpen ? { ...scenario, predicate: predicate.id, first: rank } : undefined,
  );
  return (
    <li>
      <div className="fact">
        <span className="statement">
          <bdi className="predicate">{predicate.label}</bdi> <EntityLink entity={entity} />
        </span>
        {before === null ? (
          <Movement probability={probability} />
        ) : (
          <Points
            from={before}
            to={probability}
            title={`Percentage points, from ${chance(before)} as things are`}
          />
        )}
        <span className="belief">
          <Bar share={probability} />
          <span className="figure">{chance(probability)}</span>
        </span>
        <button
          className="quiet"
          aria-label={`Why: ${predicate.label} ${entity.label}`}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          Why
        </button>
      </div>
      {isOpen && (
        <Loaded query={why}>
          {({ whatIf }) => {
            const rules = whatIf.nodes.find((other) => other.entity.id === entity.id)?.rules ?? [];
            return (
              <figure className="evidence" aria-label="Evidence">
                {rules.map(({ summary }, index) => (
                  <p key={index}>{summary}</p>
                ))}
                {rules.length === 0 && <p>No rule speaks for it.</p>}
              </figure>
            );
          }}
        </Loaded>
      )}
    </li>
  );
}
