import type { ForecastFragment } from '../api/operations.generated.js';
import { linkTo } from '../app/route.js';
import { dateText } from '../timeline/times.js';
import { decisionText, partText } from './parts.js';

const points = new Intl.NumberFormat(undefined, {
  signDisplay: 'always',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** What moved a forecast, and who was like its entity. */
export function Grounds({ forecast: { influences, similar } }: { forecast: ForecastFragment }) {
  return (
    <div className="grounds">
      {influences.length > 0 && (
        <div>
          <h3>What moved it, in points</h3>
          <ul>
            {influences.map((influence, place) => (
              <li key={place}>
                <bdi>{partText(influence)}</bdi>
                <span className="figure">{points.format(100 * influence.effect)}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      {similar.length > 0 && (
        <div>
          <h3>Similar, and what followed</h3>
          <ul>
            {similar.map(({ entity, decided, eventAt }) => (
              <li key={entity.id}>
                <a href={linkTo('explore', { entity: entity.id })} dir="auto">
                  {entity.label}
                </a>
                <bdi className="muted">
                  {eventAt ? `Event on ${dateText(eventAt)}` : decisionText(decided)}
                </bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
