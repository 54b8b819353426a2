const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5';

/** Strokes on a grid of 16. */
const PATHS = {
  alert: `${RING}M8 4.75v3.75M8 11v.1`,
  chart: 'M2 2v12h12M5 10.5l3-4l2.5 2l3.5-5',
  check: 'M3 8.5l3.25 3.25L13 4.5',
  cross: 'M4 4l8 8M12 4l-8 8',
  download: 'M8 2v8.5M4.5 7L8 10.5L11.5 7M2.5 13.5h11',
  inbox: 'M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 1.5h3l1-1.5H14',
  leave: 'M5 11l6-6M6 5h5v5',
  mute: 'M2 6v4h2.5L8 13V3L4.5 6zM11 6.25l3.5 3.5M14.5 6.25L11 9.75',
  person: 'M8 2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M3 13.5c.5-4.5 9.5-4.5 10 0',
  plus: 'M8 3v10M3 8h10',
  question: 'M5.25 5.75C5.25 2 11 2.25 10.75 5.75C10.6 7.75 8 7.5 8 10M8 12.9v.1',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9M10.5 10.5L14 14',
  swap: 'M2.5 5h11l-2.5-2.5M13.5 11h-11l2.5 2.5',
  theme: `${RING}v12.5M8 5.5l3-2.75M8 9l5-4.5M8 12.5l6-5.5`,
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7.25a3.5 3.5 0 0 1 0 7H7',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
