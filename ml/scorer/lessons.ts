import type { Arena } from '../compute/arena.js';
import type { Matrix } from '../compute/matrix.js';
import { sharedBytes, sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';

/** Features are kept as 16-bit multiples of this, which halves the largest thing in training's memory. */
const FEATURE_STEP = 1 / 1024;
export const MAX_LIST_ROWS = 200;

/** Labelled rows for a network to learn from, in lists that each belong to one question. */
export interface Lessons {
  /** [list] */
  predicates: Int32Array;
  /** [list] → how many questions it stands for. */
  listWeights: Float32Array;
  /** [list] → added to its logits, where its positives were held out at another rate than usual. */
  offsets: Float32Array;
  /** [list] → 1 if its negatives are known to be false, and not merely missing. */
  completes: Uint8Array;
  /** [list] → its first row. */
  firstRows: Int32Array;
  /** [row × feature] */
  features: Int16Array;
  /** [row] */
  labels: Uint8Array;
  /** [row] → how many of its list's answers it stands for. */
  weights: Float32Array;
}

export interface List {
  predicate: number;
  weight: number;
  offset: number;
  isComplete?: boolean;
  labels: number[];
  weights: number[];
}

/** Writes a list's features into `out`, and returns its number of rows. */
export function readList(
  { firstRows, features }: Lessons,
  list: number,
  out: Float32Array,
  featureCount: number,
): number {
  const [first, rows] = [firstRows[list] * featureCount, firstRows[list + 1] - firstRows[list]];
  for (let i = 0; i < rows * featureCount; i++) out[i] = features[first + i] * FEATURE_STEP;
  return rows;
}

/** Collects up to `maxRows` rows. The memory of rows never written is never touched, so a loose bound costs nothing. */
export function lessonWriter(arena: Arena, maxRows: number, featureCount: number) {
  const features = new Int16Array(
    new SharedArrayBuffer(maxRows * featureCount * Int16Array.BYTES_PER_ELEMENT),
  );
  const labels = sharedBytes(maxRows);
  const weights = sharedFloats(maxRows);
  const lists: Omit<List, 'labels' | 'weights'>[] = [];
  const firstRows = [0];
  return {
    add({ labels: ownLabels, weights: ownWeights, ...list }: List, rows: Matrix): void {
      const first = firstRows[lists.length];
      const values = arena.floats(rows);
      for (let i = 0; i < values.length; i++) {
        features[first * featureCount + i] = Math.max(
          -0x7fff,
          Math.min(0x7fff, Math.floor(values[i] / FEATURE_STEP + 0.5)),
        );
      }
      labels.set(ownLabels, first);
      weights.set(ownWeights, first);
      lists.push(list);
      firstRows.push(first + rows.rows);
    },
    finish: (): Lessons => ({
      predicates: sharedIntegers(lists.map(({ predicate }) => predicate)),
      listWeights: sharedFloats(lists.map(({ weight }) => weight)),
      offsets: sharedFloats(lists.map(({ offset }) => offset)),
      completes: sharedBytes(lists.map(({ isComplete = false }) => Number(isComplete))),
      firstRows: sharedIntegers(firstRows),
      features,
      labels,
      weights,
    }),
  };
}
