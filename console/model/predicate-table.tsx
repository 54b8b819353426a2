import type { PredicateReportFragment } from '../api/operations.generated.js';
import { linkTo } from '../app/route.js';
import { Bar } from '../ui/bar.js';
import { Card } from '../ui/card.js';
import { count, percent } from '../ui/format.js';
import { Table } from '../ui/table.js';

const TWINS = { INVERSE: 'Inverse of', DUPLICATE: 'Duplicate of', SYMMETRIC: 'Symmetric' };

export function PredicateTable({ reports }: { reports: PredicateReportFragment[] }) {
  const rank = (heldOut: number, mrr: number, tone?: 'plain') =>
    heldOut === 0 ? (
      '–'
    ) : (
      <span className="belief">
        {mrr.toFixed(2)} <Bar share={mrr} tone={tone} />
      </span>
    );
  return (
    <Card
      title="Predicates"
      hint="The model abstains from a predicate that it cannot tell from chance. Twins make easy questions."
    >
      <Table
        label="Figures by predicate"
        rows={reports.toSorted((a, b) => b.facts - a.facts)}
        keyOf={({ predicate }) => predicate.id}
        columns={{
          Predicate: ({ predicate }) => (
            <a className="term" href={linkTo('model', { predicate: predicate.id })}>
              {predicate.label}
            </a>
          ),
          Facts: ({ facts }) => count(facts),
          'Held out': ({ heldOut }) => count(heldOut),
          MRR: ({ heldOut, mrr }) => rank(heldOut, mrr),
          'By popularity': ({ heldOut, popularityMrr }) => rank(heldOut, popularityMrr, 'plain'),
          Coverage: ({ coverage }) => percent(coverage),
          Notes: ({ abstains, twins }) => (
            <span className="row">
              {abstains && <span className="badge caution">Abstains</span>}
              {twins.map(({ kind, predicate, share }) => (
                <span key={kind + predicate.id} className="badge">
                  {TWINS[kind]} {kind !== 'SYMMETRIC' && predicate.label} · {percent(share)}
                </span>
              ))}
            </span>
          ),
        }}
      />
    </Card>
  );
}
