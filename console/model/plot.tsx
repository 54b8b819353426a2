import type { ReactNode } from 'react';

export interface Axis {
  title: string;
  /** Rising. The first and the last bound the axis. */
  ticks: number[];
  format: (tick: number) => string;
}

type Scale = (value: number) => number;

interface Props {
  /** What it shows, for someone who cannot see it. */
  description: string;
  x: Axis;
  y: Axis;
  children: (x: Scale, y: Scale) => ReactNode;
}

const [WIDTH, HEIGHT] = [520, 250];
const AREA = { left: 58, right: WIDTH - 20, top: 12, bottom: HEIGHT - 44 };

export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export function Plot({ description, x, y, children }: Props) {
  const [toX, toY] = [scale(x, AREA.left, AREA.right), scale(y, AREA.bottom, AREA.top)];
  return (
    <svg className="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={description}>
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${toY(tick)})`}>
          <line className="grid" x1={AREA.left} x2={AREA.right} />
          <text x={AREA.left - 8} dy="0.32em" textAnchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      <g textAnchor="middle">
        {x.ticks.map((tick) => (
          <text key={tick} x={toX(tick)} y={AREA.bottom + 18}>
            {x.format(tick)}
          </text>
        ))}
        <text x={(AREA.left + AREA.right) / 2} y={HEIGHT - 5}>
          {x.title}
        </text>
        <text transform={`translate(12 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)`}>{y.title}</text>
      </g>
      {children(toX, toY)}
    </svg>
  );
}

function scale({ ticks }: Axis, from: number, to: number): Scale {
  const [least, most] = [ticks[0], ticks.at(-1)!];
  return (value) => from + (to - from) * (most === least ? 0.5 : (value - least) / (most - least));
}
