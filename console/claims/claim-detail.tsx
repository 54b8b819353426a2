import type { ClaimFragment } from '../api/operations.generated.js';
import { Belief } from '../facts/belief.js';
import { Statement } from '../facts/statement.js';
import { Why } from '../facts/why.js';
import { chance, counted, percent } from '../ui/format.js';
import { Table } from '../ui/table.js';

const signed = (weight: number) =>
  weight.toLocaleString(undefined, { signDisplay: 'exceptZero', maximumFractionDigits: 1 });

export function ClaimDetail({ claim }: { claim: ClaimFragment & { probability: number } }) {
  const { fact, probability, prior, parts, reports, rivals } = claim;
  return (
    <>
      <div className="row">
        <span className="badge predicted">{chance(probability)} likely</span>
      </div>
      <h2>
        <Statement triple={fact} plain />
      </h2>
      <p className="muted">A claim, not on record. Accepting stores it, and rejecting records it as false.</p>
      {parts && (
        <Table
          label="Parts of the log odds"
          rows={[
            { name: 'Starting point', weight: parts.base },
            { name: 'Sources', weight: parts.sources },
            {
              name: `The graph ${prior === null ? 'cannot say' : `expects it at ${chance(prior)}`}`,
              weight: parts.prior,
            },
            { name: 'Rival values', weight: parts.rivals },
          ]}
          keyOf={({ name }) => name}
          columns={{ Part: ({ name }) => name, 'Log odds': ({ weight }) => signed(weight) }}
        />
      )}
      <h3>Sources</h3>
      <Table
        label="Sources"
        rows={reports}
        keyOf={({ source }) => source}
        columns={{
          Source: ({ source }) => <bdi>{source}</bdi>,
          Confidence: ({ confidence }) => (confidence === null ? 'Not given' : percent(confidence)),
          Record: ({ record }) =>
            record ? `${chance(record.reliability)} of ${counted(record.claims, 'claim')}` : 'None yet',
          'Log odds': ({ weight }) => signed(weight),
        }}
      />
      {rivals.length > 0 && (
        <>
          <h3>Rival values</h3>
          <ul className="facts">
            {rivals.map((rival) => (
              <li key={rival.id} className="fact">
                <Statement triple={rival.fact} plain />
                <Belief fact={{ ...rival.fact, probability: rival.probability, provisional: false }} />
              </li>
            ))}
          </ul>
        </>
      )}
      {prior !== null && (
        <>
          <h3>Evidence</h3>
          <Why fact={fact} />
        </>
      )}
    </>
  );
}
