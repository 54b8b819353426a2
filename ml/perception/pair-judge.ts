import type { Arena } from '../compute/arena.js';
import { rowOf, sliceRows } from '../compute/matrix.js';
import { sigmoid } from '../scorer/probability.js';
import { GEOMETRY_COLUMNS, type sceneGeometry } from './geometry.js';
import { type Pair, pairRunner } from './pair-network.js';
import { priorColumns, priorReader } from './prior.js';
import type { Perception } from './train-perception.js';

export type PairJudge = ReturnType<typeof pairJudge>;

/** A region, taken to be of one class. */
export interface Reading {
  region: number;
  id: number;
}

/** Runs a model on one subject and up to `capacity` objects at a time. */
export function pairJudge(arena: Arena, model: Perception, capacity: number) {
  const { relating, naming, predicateCount } = model;
  const readPrior = priorReader(arena, model.prior, capacity);
  const priorRows = arena.allocate(capacity, priorColumns(predicateCount));
  const geometryRows = arena.allocate(capacity, GEOMETRY_COLUMNS);
  const sums = arena.allocate(capacity, naming[0].trust!.columns);
  const [relater, namer] = [relating, naming[0]].map((network) => pairRunner(arena, network, capacity));
  const [geometryValues, sumValues] = [arena.floats(geometryRows), arena.floats(sums)];

  return {
    /** Gives a function from a class of one subject region, and objects, to pairs. They hold until the next call. */
    pairsFrom(subjectRegion: number, describe: ReturnType<typeof sceneGeometry>) {
      const described = new Set<number>();
      return (subject: number, objects: Reading[]): Pair[] => {
        const classes = [...new Set(objects.map(({ id }) => id))];
        const rowByClass = new Map(classes.map((id, row) => [id, rowOf(priorRows, row)]));
        readPrior(subject, classes, sliceRows(priorRows, 0, classes.length));
        return objects.map(({ region, id }) => {
          if (!described.has(region))
            describe(subjectRegion, region, geometryValues, region * GEOMETRY_COLUMNS);
          described.add(region);
          return { subject, object: id, geometry: rowOf(geometryRows, region), prior: rowByClass.get(id)! };
        });
      };
    },

    /** The chance that each pair is related. */
    relate(pairs: Pair[]): number[] {
      const logits = relater.forward(relating, pairs);
      const values = arena.floats(logits);
      return pairs.map((_, i) => sigmoid(values[i * logits.columns]));
    },

    /** [pair][predicate] → its chance, if the pair is related. */
    name(pairs: Pair[]): number[][] {
      arena.clear(sliceRows(sums, 0, pairs.length));
      for (const network of naming) {
        const logits = namer.forward(network, pairs);
        arena.kernels.addScaled(sums.at, logits.at, 1 / naming.length, pairs.length * sums.columns);
      }
      return pairs.map((_, i) => {
        const chances: number[] = [];
        for (let at = i * sums.columns; chances.length < predicateCount; at++)
          chances.push(sigmoid(sumValues[at]));
        return chances;
      });
    },
  };
}
