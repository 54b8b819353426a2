// Moments as short vectors, near each other when both their inputs and their predictions are.
import { mix } from '../compute/random.js';
import { chancesOf, type Head } from './head.js';
import type { Reading } from './task-model.js';

const FEATURE_DIMENSIONS = 48;
const OUTPUT_DIMENSIONS = 16;
const PROFILE_DIMENSIONS = FEATURE_DIMENSIONS + OUTPUT_DIMENSIONS;

export interface Profiles {
  /** [moment × dimensions] */
  vectors: Float32Array;
  /** What the features and the outputs are multiplied by, so that each half has a variance of 1. */
  weights: [features: number, outputs: number];
}

export function learnProfiles(head: Head, readings: Reading[]): Profiles {
  const table = (weights: Profiles['weights']) => {
    const vectors = new Float32Array(readings.length * PROFILE_DIMENSIONS);
    readings.forEach((reading, at) =>
      vectors.set(profileOf(head, reading, weights), at * PROFILE_DIMENSIONS),
    );
    return vectors;
  };
  const plain = table([1, 1]);
  function weightOf(from: number, to: number) {
    let variance = 0;
    for (let column = from; column < to; column++) {
      let [sum, squares] = [0, 0];
      for (let at = column; at < plain.length; at += PROFILE_DIMENSIONS) {
        sum += plain[at];
        squares += plain[at] ** 2;
      }
      variance += squares / readings.length - (sum / readings.length) ** 2;
    }
    return variance > 1e-6 ? variance ** -0.5 : 0;
  }
  const weights: Profiles['weights'] = [
    weightOf(0, FEATURE_DIMENSIONS),
    weightOf(FEATURE_DIMENSIONS, PROFILE_DIMENSIONS),
  ];
  return { vectors: table(weights), weights };
}

/** Gives a function from a moment to its similarity with a reading: 1 if they are the same, and near 0.37 for two at random. */
export function similarityTo(
  head: Head,
  reading: Reading,
  { vectors, weights }: Profiles,
): (moment: number) => number {
  const own = profileOf(head, reading, weights);
  return (moment) => {
    let squares = 0;
    for (let i = 0, at = moment * PROFILE_DIMENSIONS; i < PROFILE_DIMENSIONS; i++, at++) {
      const difference = own[i] - vectors[at];
      squares += difference * difference;
    }
    return Math.exp(-squares / 4);
  };
}

/** Longer vectors are folded with random signs, which keeps distances on average (Charikar et al., 2002). */
function profileOf(head: Head, { features, outputs }: Reading, weights: Profiles['weights']): Float32Array {
  const profile = new Float32Array(PROFILE_DIMENSIONS);
  const fold = (values: Float32Array, weight: number, first: number, size: number) =>
    values.forEach(
      (value, at) => (profile[first + (at % size)] += (mix(at, size) & 1 ? weight : -weight) * value),
    );
  fold(features, weights[0], 0, FEATURE_DIMENSIONS);
  // The logits of options that are out of the question vary most, and matter least.
  fold(
    head.edges ? outputs : chancesOf(outputs).map(Math.sqrt),
    weights[1],
    FEATURE_DIMENSIONS,
    OUTPUT_DIMENSIONS,
  );
  return profile;
}
