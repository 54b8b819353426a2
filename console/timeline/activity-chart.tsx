import { Activity } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { counted } from '../ui/format.js';
import { datePart, dateText } from './times.js';

interface Props {
  filter: { entity: string; predicate?: string };
  /** The starts of the first and the last episode. */
  ends: [string, string];
  chosen?: string;
  onChoose: (period: string | undefined) => void;
}

const DAY = 86_400_000;
/** The finest that gives at most about sixty bars. `length` cuts a day down to its period. */
const GRAINS = [
  { grain: 'DAY', days: 60, length: 'yyyy-mm-dd'.length },
  { grain: 'MONTH', days: 5 * 365, length: 'yyyy-mm'.length },
  { grain: 'YEAR', days: Infinity, length: 'yyyy'.length },
] as const;

/** How many episodes start in each period. Choosing a bar narrows the timeline to it. */
export function ActivityChart({ filter, ends, chosen, onChoose }: Props) {
  const [first, last] = ends.map((time) => Date.parse(datePart(time)));
  const { grain, length } = GRAINS.find(({ days }) => last - first <= days * DAY)!;
  const { periods = [], series = [] } = useQuery(Activity, { ...filter, grain }).data?.trends ?? {};
  if (periods.length < 2) return null;

  const bars = periods.map((day, index) => ({
    period: day.slice(0, length),
    total: series.reduce((sum, { counts }) => sum + counts[index], 0),
  }));
  const most = Math.max(...bars.map(({ total }) => total));
  return (
    <div className="activity">
      <div className="columns" role="group" aria-label="Periods">
        {bars.map(({ period, total }) => {
          const name = `${dateText(period)}: ${counted(total, 'episode')}`;
          return total === 0 ? (
            <span key={period} />
          ) : (
            <button
              key={period}
              title={name}
              aria-label={name}
              aria-pressed={period === chosen}
              onClick={() => onChoose(period === chosen ? undefined : period)}
            >
              <span style={{ height: `${(100 * total) / most}%` }} />
            </button>
          );
        })}
      </div>
      <div className="row">
        <small>{dateText(bars[0].period)}</small>
        <small className="end">{dateText(bars[bars.length - 1].period)}</small>
      </div>
    </div>
  );
}
