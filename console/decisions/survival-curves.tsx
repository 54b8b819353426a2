import type { ForecastFragment, PrognosisFragment } from '../api/operations.generated.js';
import { Plot, QUARTERS } from '../model/plot.js';
import { chance, count, percent } from '../ui/format.js';
import { decisionText } from './parts.js';

interface Props extends Pick<ForecastFragment, 'options'> {
  prognosis: PrognosisFragment;
  horizonDays: number;
}

export function SurvivalCurves({ prognosis, options, horizonDays }: Props) {
  const span = prognosis.curve.at(-1)!.days;
  const lines = [
    { name: 'As recorded', prognosis, style: 'line-0', support: undefined },
    ...options.map((option, place) => ({
      name: `If ${decisionText(option.parts)}`,
      prognosis: option.prognosis,
      style: `line-${place + 1} ${option.isSupported ? '' : 'unsupported'}`,
      support: option,
    })),
  ];
  const horizons = Math.round(span / horizonDays);
  return (
    <>
      <Plot
        description="The chance of still being free of the event, by days from the chosen day"
        x={{
          title: 'Days',
          ticks: Array.from({ length: horizons + 1 }, (_, at) => at * horizonDays),
          format: count,
        }}
        y={{ title: 'Free of the event', ticks: QUARTERS, format: percent }}
      >
        {(x, y) => (
          <>
            <line className="ideal" x1={x(horizonDays)} x2={x(horizonDays)} y1={y(0)} y2={y(1)} />
            {lines.toReversed().map(({ prognosis: { curve }, style }) => (
              <polyline
                key={style}
                className={`curve ${style}`}
                points={curve
                  .filter(({ days }) => days <= span)
                  .map(({ days, survival }) => `${x(days)},${y(survival)}`)
                  .join(' ')}
              />
            ))}
          </>
        )}
      </Plot>
      <div>
        <h3>Risk within {count(horizonDays)} days</h3>
        <ul className="facts" aria-label="Risks">
          {lines.map(({ name, prognosis, style, support }) => (
            <li key={style} className="fact">
              <bdi className={`choice key ${style}`}>{name}</bdi>
              {prognosis.isExtrapolated && <span className="badge">Beyond the follow-up</span>}
              {support?.isSupported === false && <span className="badge">Unsupported</span>}
              {support && (
                <span className="muted">
                  {support.chosenCount} of {support.similarCount} similar
                </span>
              )}
              <span className="figure">{chance(prognosis.risk)}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
