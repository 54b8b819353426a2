import { useState } from 'react';

/** How many points a probability moved when it last changed. */
export function Movement({ probability }: { probability: number }) {
  const [seen, setSeen] = useState({ now: probability, before: probability });
  if (seen.now !== probability) setSeen({ now: probability, before: seen.now });
  return <Points from={seen.before} to={seen.now} title="Percentage points, since the last change" />;
}

export function Points({ from, to, title }: { from: number; to: number; title: string }) {
  const points = Math.round(100 * to) - Math.round(100 * from);
  if (points === 0) return null;
  return (
    <span className={`movement ${points > 0 ? 'up' : 'down'}`} title={title}>
      {points > 0 ? '+' : '−'}
      {Math.abs(points)}
    </span>
  );
}
