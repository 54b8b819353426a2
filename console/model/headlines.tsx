import type { QualityFragment } from '../api/operations.generated.js';
import { count, percent } from '../ui/format.js';

interface Props {
  quality: QualityFragment;
  qualityWithoutTwins: QualityFragment;
  popularity: QualityFragment;
  calibrationError: number;
}

export function Headlines({ quality, qualityWithoutTwins, popularity, calibrationError }: Props) {
  const figures = [
    ['Mean reciprocal rank', quality.mrr.toFixed(3), `${popularity.mrr.toFixed(3)} by popularity`],
    ['Right answer first', percent(quality.hits1), `${percent(popularity.hits1)} by popularity`],
    ['In the top ten', percent(quality.hits10), `${percent(popularity.hits10)} by popularity`],
    [
      'MRR without twins',
      qualityWithoutTwins.count > 0 ? qualityWithoutTwins.mrr.toFixed(3) : '–',
      `${count(qualityWithoutTwins.count)} of ${count(quality.count)} held-out facts`,
    ],
    ['Calibration error', calibrationError.toFixed(3), 'Lower is better'],
  ];
  return (
    <dl className="headlines">
      {figures.map(([name, figure, context]) => (
        <div key={name} className="card">
          <dt>{name}</dt>
          <dd className="headline">{figure}</dd>
          <dd className="muted">{context}</dd>
        </div>
      ))}
    </dl>
  );
}
