interface Point {
  x: number;
  y: number;
  /** Shown on hovering. */
  title: string;
  radius?: number;
}

export function Series({ points, isJoined }: { points: Point[]; isJoined?: boolean }) {
  return (
    <g className="series">
      {isJoined && <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />}
      {points.map(({ x, y, title, radius = 3.5 }, index) => (
        <circle key={index} cx={x} cy={y} r={radius}>
          <title>{title}</title>
        </circle>
      ))}
    </g>
  );
}
