import type { ReactNode } from 'react';
import type { PredicateReportFragment } from '../api/operations.generated.js';
import { Card } from '../ui/card.js';
import { counted, percent } from '../ui/format.js';
import { groupBy, sumOf } from '../ui/lists.js';
import { Plot, QUARTERS } from './plot.js';
import { Series } from './series.js';

export function ReliabilityPlot({
  reports,
  controls,
}: {
  reports: PredicateReportFragment[];
  controls: ReactNode;
}) {
  const filled = reports.flatMap(({ reliability }) => reliability).filter(({ count }) => count > 0);
  const bins = groupBy(filled, ({ from }) => from)
    .map((alike) => {
      const count = sumOf(alike, (bin) => bin.count);
      const mean = (share: 'expected' | 'observed') => sumOf(alike, (bin) => bin[share] * bin.count) / count;
      return { count, expected: mean('expected'), observed: mean('observed') };
    })
    .sort((a, b) => a.expected - b.expected);
  const largest = Math.max(...bins.map(({ count }) => count));
  const axis = (title: string) => ({ title, ticks: QUARTERS, format: percent });

  return (
    <Card title="Reliability" hint="The diagonal is ideal. Small dots hold few answers." controls={controls}>
      <Plot
        description="Observed against expected share of held-out facts"
        x={axis('Expected')}
        y={axis('Observed')}
      >
        {(x, y) => (
          <>
            <line className="ideal" x1={x(0)} y1={y(0)} x2={x(1)} y2={y(1)} />
            <Series
              points={bins.map(({ count, expected, observed }) => ({
                x: x(expected),
                y: y(observed),
                radius: 2.5 + (6 * Math.log1p(count)) / Math.log1p(largest),
                title: `${counted(count, 'answer')}: expected ${percent(expected)}, observed ${percent(observed)}`,
              }))}
            />
          </>
        )}
      </Plot>
    </Card>
  );
}
