import type { LearningPoint } from '../../schema/types.generated.js';
import { Card } from '../ui/card.js';
import { Plot, QUARTERS } from './plot.js';
import { Series } from './series.js';

export function LearningCurve({ points }: { points: LearningPoint[] }) {
  const lastEpoch = 4 * Math.ceil((points.at(-1)?.epoch ?? 1) / 4);
  const ceiling = Math.ceil(5 * Math.max(0.01, ...points.map(({ mrr }) => mrr))) / 5;
  return (
    <Card title="Learning curve" hint="The factors alone, before rules and the scorer join them.">
      <Plot
        description="Held-out mean reciprocal rank by epoch"
        x={{ title: 'Epoch', ticks: QUARTERS.map((part) => part * lastEpoch), format: String }}
        y={{
          title: 'Held-out MRR',
          ticks: QUARTERS.map((part) => part * ceiling),
          format: (mrr) => mrr.toFixed(2),
        }}
      >
        {(x, y) => (
          <Series
            isJoined
            points={points.map(({ epoch, mrr, loss }) => ({
              x: x(epoch),
              y: y(mrr),
              title: `Epoch ${epoch}: MRR ${mrr.toFixed(3)}, loss ${loss.toFixed(3)}`,
            }))}
          />
        )}
      </Plot>
    </Card>
  );
}
