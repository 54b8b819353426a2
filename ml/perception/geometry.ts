import { classOf, type Region } from './scenes.js';

export const GEOMETRY_COLUMNS = 56;

/** A point or a line is taken to be this large, as a share of the scene. */
const LEAST_SIZE = 0.002;

/** A box along one axis, where the whole scene runs from 0 to 1. */
interface Span {
  from: number;
  to: number;
  middle: number;
  size: number;
  logSize: number;
}

/**
 * Gives a function that writes `GEOMETRY_COLUMNS` features of a pair of regions, each of them near the range −2 to 2.
 * Each axis is measured against the extent of all the boxes, so that its origin and its units change nothing.
 */
export function sceneGeometry(regions: Region[]) {
  const [across, down] = [0, 1].map((axis) => spansOf(regions, axis));
  const classes = regions.map(classOf);
  const presence = (some: Region[]) => some.reduce((sum, region) => sum + region.classes[0].score, 0);
  const crowd = Math.log1p(presence(regions)) - 2;
  const peers = classes.map(
    (id) => Math.log1p(presence(regions.filter((other) => classOf(other) === id))) - 1,
  );

  const areaOf = (i: number) => across[i].size * down[i].size;
  const sharedArea = (i: number, j: number) => overlap(across[i], across[j]) * overlap(down[i], down[j]);
  const distance = (i: number, j: number) =>
    Math.sqrt((across[i].middle - across[j].middle) ** 2 + (down[i].middle - down[j].middle) ** 2);
  const closeness = (i: number, j: number) =>
    sharedArea(i, j) / Math.min(areaOf(i), areaOf(j)) - distance(i, j);
  // A shirt is worn by the closest person only. [region] → class → the closest other region of that class
  const closest = regions.map((_, i) => {
    const byClass = new Map<number, number>();
    classes.forEach((id, j) => {
      if (j !== i) byClass.set(id, Math.max(byClass.get(id) ?? -Infinity, closeness(i, j)));
    });
    return byClass;
  });

  return (subject: number, object: number, row: Float32Array, at: number): void => {
    const put = (value: number) => (row[at++] = value);
    for (const spans of [across, down]) {
      const [a, b] = [spans[subject], spans[object]];
      const shift = (2 * (a.middle - b.middle)) / (a.size + b.size);
      put(squash(2 * shift));
      put(squash(2 * Math.abs(shift)) - 1);
      put(4 * (a.middle - b.middle));
      put(a.logSize - b.logSize);
      putSpan(put, a, b);
      putSpan(put, b, a);
    }
    const shared = sharedArea(subject, object);
    const own = closeness(subject, object);
    put(3 * Math.sqrt(shared / (areaOf(subject) + areaOf(object) - shared)) - 1);
    put(4 * distance(subject, object) - 1);
    put(crowd);
    put(Number(classes[subject] === classes[object]));
    for (const [one, other] of [
      [subject, object],
      [object, subject],
    ]) {
      put((2 * shared) / areaOf(one) - 1);
      put(squash(8 * (closest[one].get(classes[other])! - own)));
      put(across[one].logSize - down[one].logSize);
      put(peers[one]);
    }
  };
}

/** Where a span lies in the scene, and within the other. */
function putSpan(put: (value: number) => void, span: Span, other: Span): void {
  put(4 * span.from - 1);
  put(4 * span.to - 3);
  put(4 * Math.abs(span.middle - 0.5) - 1);
  put(span.logSize + 1.3);
  put((2 * overlap(span, other)) / span.size - 1);
  put(squash((4 * (span.from - other.from)) / other.size));
  put(squash((4 * (span.to - other.to)) / other.size));
  put(squash((4 * (span.to - other.from)) / other.size) - 1);
  put(squash((4 * (span.from - other.to)) / other.size) + 1);
}

const squash = (value: number) => (3 * value) / (2 + Math.abs(value));
const overlap = (a: Span, b: Span) => Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));

function spansOf(regions: Region[], axis: number): Span[] {
  // Halves, so that no difference overflows.
  const [starts, ends] = [axis, axis + 2].map((edge) => regions.map(({ box }) => box[edge] / 2));
  const origin = Math.min(...starts);
  const extent = Math.max(...ends) - origin;
  const place = (value: number) => (extent > 0 ? (value - origin) / extent : 0.5);
  return regions.map((_, i) => {
    const [start, end] = [place(starts[i]), place(ends[i])];
    const middle = (start + end) / 2;
    const size = Math.max(end - start, LEAST_SIZE);
    return { from: middle - size / 2, to: middle + size / 2, middle, size, logSize: Math.log(size) };
  });
}
