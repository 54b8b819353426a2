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
  addBlocks<f32>(out, a, aRowStep, aColumnStep, b, bRowStep, bColumnStep, rows, columns, depth, scratch, 1);
}

/**
 * out[rows × columns] += unit × a[rows × depth] × b[columns × depth]ᵀ, for operands from `roundToShorts`. A pair of
 * shorts takes a float's place in the panels, so the same instructions do twice the work.
 */
export function multiplyShorts(
  out: usize,
  a: usize,
  b: usize,
  rows: usize,
  columns: usize,
  depth: usize,
  scratch: usize,
  unit: f32,
): void {
  const pairs = depth >> 1;
  addBlocks<i16>(out, a, pairs, 1, b, 1, pairs, rows, columns, pairs, scratch, unit);
}

function addBlocks<Element>(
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
  unit: f32,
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
          addTile<Element>(
            out + row * columns + left + column,
            columns,
            height,
            scratch,
            packedB + column * steps,
            steps,
            unit,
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

function addTile<Element>(
  out: usize,
  rowStep: usize,
  height: usize,
  a: usize,
  b: usize,
  steps: usize,
  unit: f32,
): void {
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
    left0 = accumulate<Element>(left0, a0, bLeft);
    right0 = accumulate<Element>(right0, a0, bRight);
    const a1 = v128.load32_splat(aByte, 4);
    left1 = accumulate<Element>(left1, a1, bLeft);
    right1 = accumulate<Element>(right1, a1, bRight);
    const a2 = v128.load32_splat(aByte, 8);
    left2 = accumulate<Element>(left2, a2, bLeft);
    right2 = accumulate<Element>(right2, a2, bRight);
    const a3 = v128.load32_splat(aByte, 12);
    left3 = accumulate<Element>(left3, a3, bLeft);
    right3 = accumulate<Element>(right3, a3, bRight);
    aByte += 16;
    bByte += 32;
  } while (aByte < end);
  addRow<Element>(out, left0, right0, unit);
  if (height > 1) addRow<Element>(out + rowStep, left1, right1, unit);
  if (height > 2) addRow<Element>(out + 2 * rowStep, left2, right2, unit);
  if (height > 3) addRow<Element>(out + 3 * rowStep, left3, right3, unit);
}

function accumulate<Element>(sum: v128, a: v128, b: v128): v128 {
  return isFloat<Element>() ? addTimes(sum, a, b) : i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function addRow<Element>(out: usize, left: v128, right: v128, unit: f32): void {
  write(out, f32x4.add(read(out), floatsOf<Element>(left, unit)));
  write(out + 4, f32x4.add(read(out + 4), floatsOf<Element>(right, unit)));
}

function floatsOf<Element>(sums: v128, unit: f32): v128 {
  return isFloat<Element>() ? sums : f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(unit));
}
