import { useState } from 'react';

/** How many points a probability moved when it last changed. */
export function Movement({ probability }: { probability: number }) {
  const [seen, setSeen] = useState({ now: probability, before: probability });
  if (seen.now !== probability) setSeen({ now: probability, before: seen.now });

  const points = Math.round(100 * seen.now) - Math.round(100 * seen.before);
  if (points === 0) return null;
  return (
    <span
      className={`movement ${points > 0 ? 'up' : 'down'}`}
      title="Percentage points, since the last change"
    >
      {points > 0 ? '+' : '−'}
      {Math.abs(points)}
    </span>
  );
}
