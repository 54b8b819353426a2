// A matrix product on packed panels (Goto and van de Geijn, 2008). A 4 × 8 tile of the result takes 8 of the 16
// vector registers, which leaves room for the operands.
import { addTimes, read, write } from './lanes';

/** The block of `b` that is packed at a time. `MULTIPLY_SCRATCH` in arena.ts follows from these. */
const BLOCK_DEPTH: usize = 256;
const BLOCK_COLUMNS: usize = 256;

/**
 * out[rows × columns] += a[rows × depth] × b[depth × columns]. Each operand comes with the step between its rows
 * and between its columns, so that it can be read transposed. `columns` is a multiple of 8.
 */
export function multiply(
  out: usize,
  a: usize,
  aRowStep: usize,
  aColumnStep: usize,
  b: usize,
  bRowStep: usize,
  bColumnStep: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  scratch: usize,
): void {
  const packedB = scratch + 4 * BLOCK_DEPTH;
  for (let inner: usize = 0; inner < depth; inner += BLOCK_DEPTH) {
    const steps = min(BLOCK_DEPTH, depth - inner);
    for (let left: usize = 0; left < columns; left += BLOCK_COLUMNS) {
      const width = min(BLOCK_COLUMNS, columns - left);
      for (let column: usize = 0; column < width; column += 4) {
        const panel = packedB + (column & ~7) * steps + (column & 4);
        pack(panel, 8, b + inner * bRowStep + (left + column) * bColumnStep, bColumnStep, bRowStep, 4, steps);
      }
      for (let row: usize = 0; row < rows; row += 4) {
        const height = min<usize>(4, rows - row);
        pack(scratch, 4, a + row * aRowStep + inner * aColumnStep, aRowStep, aColumnStep, height, steps);
        for (let column: usize = 0; column < width; column += 8) {
          addTile(
            out + row * columns + left + column,
            columns,
            height,
            scratch,
            packedB + column * steps,
            steps,
          );
        }
      }
    }
  }
}

/** Interleaves up to four lines of a matrix: out[step × outStep + line] = from[line × lineStep + step × innerStep]. */
function pack(
  out: usize,
  outStep: usize,
  from: usize,
  lineStep: usize,
  innerStep: usize,
  lines: usize,
  steps: usize,
): void {
  if (lineStep == 1 && lines == 4) {
    for (let step: usize = 0; step < steps; step++)
      write(out + step * outStep, read(from + step * innerStep));
    return;
  }
  // Missing lines repeat the last one; their results are never written.
  const second = (min<usize>(1, lines - 1) * lineStep) << 2;
  const third = (min<usize>(2, lines - 1) * lineStep) << 2;
  const fourth = ((lines - 1) * lineStep) << 2;
  for (let step: usize = 0; step < steps; step++) {
    const first = (from + step * innerStep) << 2;
    let lanes = v128.load32_zero(first);
    lanes = v128.load32_lane(first + second, lanes, 1);
    lanes = v128.load32_lane(first + third, lanes, 2);
    write(out + step * outStep, v128.load32_lane(first + fourth, lanes, 3));
  }
}

function addTile(out: usize, rowStep: usize, height: usize, a: usize, b: usize, steps: usize): void {
  let left0 = f32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  let aByte = a << 2;
  let bByte = b << 2;
  const end = aByte + (steps << 4);
  do {
    const bLeft = v128.load(bByte);
    const bRight = v128.load(bByte, 16);
    const a0 = v128.load32_splat(aByte);
    left0 = addTimes(left0, a0, bLeft);
    right0 = addTimes(right0, a0, bRight);
    const a1 = v128.load32_splat(aByte, 4);
    left1 = addTimes(left1, a1, bLeft);
    right1 = addTimes(right1, a1, bRight);
    const a2 = v128.load32_splat(aByte, 8);
    left2 = addTimes(left2, a2, bLeft);
    right2 = addTimes(right2, a2, bRight);
    const a3 = v128.load32_splat(aByte, 12);
    left3 = addTimes(left3, a3, bLeft);
    right3 = addTimes(right3, a3, bRight);
    aByte += 16;
    bByte += 32;
  } while (aByte < end);
  addRow(out, left0, right0);
  if (height > 1) addRow(out + rowStep, left1, right1);
  if (height > 2) addRow(out + 2 * rowStep, left2, right2);
  if (height > 3) addRow(out + 3 * rowStep, left3, right3);
}

function addRow(out: usize, left: v128, right: v128): void {
  write(out, f32x4.add(read(out), left));
  write(out + 4, f32x4.add(read(out + 4), right));
}
