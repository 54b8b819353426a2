import type { FactFragment } from '../api/operations.generated.js';
import { linkTo } from '../app/route.js';
import { objectText, textOf } from '../facts/fact.js';
import { chance } from '../ui/format.js';

interface Props {
  fact: FactFragment;
  isOutgoing: boolean;
  /** Left or right of the hub, which is at the origin. */
  side: -1 | 1;
  y: number;
}

export function shorten(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

export function Spoke({ fact, isOutgoing, side, y }: Props) {
  const neighbour = isOutgoing ? fact.object : fact.subject;
  const estimate = fact.probability === null ? '' : ` · ${chance(fact.probability)}`;
  return (
    <a
      className={fact.origin.toLowerCase()}
      href={neighbour ? linkTo('explore', { entity: neighbour.id }) : undefined}
    >
      <title>{textOf(fact) + estimate}</title>
      <g transform={`scale(${side} 1)`}>
        <path className="link" d={`M50 0C90 0 76 ${y} 116 ${y}H136`} />
        <path d={isOutgoing ? `M123 ${y - 4}l7 4l-7 4z` : `M128 ${y - 4}l-7 4l7 4z`} />
        <circle cx={140} cy={y} r={4.5} />
      </g>
      <g transform={`translate(${side * 152} ${y})`} textAnchor={side > 0 ? 'start' : 'end'}>
        <text className="caption" y="-0.45em">
          {shorten(fact.predicate.label, 16) + estimate}
        </text>
        <text y="0.85em">{shorten(neighbour?.label ?? objectText(fact), 18)}</text>
      </g>
    </a>
  );
}
