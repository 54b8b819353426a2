import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import { randomize, seededRandom } from '../compute/random.js';
import type { FactorModel, TableShape } from './factor-model.js';
import { complex } from './models/complex.js';
import { distmult } from './models/distmult.js';
import { multiway } from './models/multiway.js';
import { rescal } from './models/rescal.js';
import { timed } from './models/timed.js';
import { tucker } from './models/tucker.js';

export const factorModels = { complex, rescal, distmult, tucker, multiway } satisfies Record<
  string,
  FactorModel
>;
export type FactorModelName = keyof typeof factorModels;

const allModels = { ...factorModels, timed };
export const modelOf = ({ model }: Pick<Factors, 'model'>): FactorModel => allModels[model];

/** The learned parameters, in an arena. */
export interface Factors {
  model: keyof typeof allModels;
  /** [entity × dimensions] */
  entities: Matrix;
  /** As the model's `tables` describes them. */
  tables: Matrix[];
}

export interface FactorShape {
  model: Factors['model'];
  entityCount: number;
  slotCount: number;
  timeCount?: number;
  dimensions: number;
}

/** The entity vectors, then the model's tables. */
export function tableShapes(shape: FactorShape): TableShape[] {
  const { entityCount, slotCount, timeCount, dimensions } = shape;
  const entities = { rows: entityCount, columns: dimensions, deviation: 1e-3, rate: 1 };
  return [entities, ...modelOf(shape).tables(slotCount, dimensions, timeCount)];
}

export function randomFactors(arena: Arena, shape: FactorShape, seed: number): Factors {
  const random = seededRandom(seed);
  const [entities, ...tables] = tableShapes(shape).map(({ rows, columns, deviation, realPart }) => {
    const table = arena.allocate(rows, columns);
    const values = arena.floats(table);
    randomize(values, deviation, random);
    for (let i = 0; realPart && i < values.length; i++) if (i % columns < columns / 2) values[i] += realPart;
    return table;
  });
  return { model: shape.model, entities, tables };
}

/** Maps questions to query vectors, up to `capacity` at a time. */
export function queryMaker(arena: Arena, factors: Factors, capacity: number) {
  const dimensions = factors.entities.columns;
  const map = modelOf(factors).map(arena, factors.tables, dimensions, capacity);
  const entities = arena.allocate(capacity, dimensions);
  const queries = arena.allocate(capacity, dimensions);
  return {
    map,
    /** The result holds until the next call. `vectorOf` gives the address of a question's entity vector. */
    ask: (slots: Int32Array, vectorOf: (question: number) => number, times?: Int32Array) => {
      const questions = {
        slots,
        times,
        entities: sliceRows(entities, 0, slots.length),
        queries: sliceRows(queries, 0, slots.length),
      };
      for (let i = 0; i < slots.length; i++) arena.kernels.copy(rowOf(entities, i), vectorOf(i), dimensions);
      arena.clear(questions.queries);
      map.forward(questions);
      return questions;
    },
  };
}
