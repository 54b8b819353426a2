import type { Address, Kernels } from '../compute/kernels.js';
import { seekEdge } from '../graph/graph.js';
import { END } from './feature-layout.js';
import { NEW, type Scene, TRAINED } from './scene.js';

/** A larger group of stored answers is represented by this many, evenly spaced. */
const ANSWERS_COMPARED = Number(process.env.AC ?? 8);

/** `query` asks for the entity's answers in this slot. */
export function writeFactorFeatures(
  row: Float64Array,
  at: number,
  kernels: Kernels,
  dimensions: number,
  { graph, standings, vectors }: Scene,
  query: Address,
  entity: number,
  slot: number,
  other: number,
  trainedCount: number,
): void {
  const isEstimate = standings[entity] !== TRAINED || standings[other] !== TRAINED;
  const lengthOf = (vector: Address) => Math.sqrt(kernels.dot(vector, vector, dimensions)) + 1e-9;
  row[at + END.isProvisional] = Number(standings[entity] !== TRAINED);
  row[at + END.isNew] = Number(standings[entity] === NEW);
  row[at + (isEstimate ? END.estimatedLogit : END.logit)] = kernels.dot(query, vectors[other], dimensions);
  if (standings[entity] === TRAINED) row[at + END.vectorLength] = lengthOf(vectors[entity]);

  // New entities are left out: their numbers, and so their places in a group, may differ after a restart.
  const first = seekEdge(graph, entity, slot, 0);
  const size = seekEdge(graph, entity, slot, trainedCount) - first;
  const compared = Math.min(size, ANSWERS_COMPARED);
  const otherLength = lengthOf(vectors[other]);
  for (let i = 0; i < compared; i++) {
    const answer = vectors[graph.neighbours[first + Math.floor((i * size) / compared)]];
    const cosine = kernels.dot(answer, vectors[other], dimensions) / (lengthOf(answer) * otherLength);
    row[at + END.nearestAnswer] = Math.max(row[at + END.nearestAnswer], cosine);
    row[at + END.meanAnswer] += cosine / compared;
    row[at + END.answersLogit] += kernels.dot(query, answer, dimensions) / compared;
  }
}
