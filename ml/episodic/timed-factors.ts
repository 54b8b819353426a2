import type { Arena } from '../compute/arena.js';
import { padded, rowOf } from '../compute/matrix.js';
import { type Random, randomBelow, seededRandom } from '../compute/random.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import type { Examples } from '../factors/examples.js';
import type { FactorSettings } from '../factors/factor-settings.js';
import { factorTrainer } from '../factors/factor-trainer.js';
import type { Factors } from '../factors/factors.js';
import { buildGraph, forwardSlot, inverse } from '../graph/graph.js';
import { joinTriples, sampleTriples } from '../graph/triples.js';
import type { Run } from '../run.js';
import { trainAt } from '../training/train-factors.js';
import type { Chronicle, Episodes } from './episodes.js';

/**
 * The time vectors come in blocks: one for what holds in each step and, if there are intervals, one each for what
 * starts and what ends in it (Ma, Tresp and Daxberger, 2018). After a block's steps comes a row for their mean.
 */
export const HOLDS = 0;
export const STARTS = 1;
export const ENDS = 2;
export const timeRow = (stepCount: number, block: number, step = stepCount): number =>
  block * (stepCount + 1) + step;

/** Under a minute on two cores. */
const FLOPS = 1.8e12;
const MAX_ENTITY_FLOATS = 2 ** 28;
const MAX_DIMENSIONS = 256;
const EPISODES_PER_DIMENSION = 200;
const [MIN_EPOCHS, MAX_EPOCHS] = [3, 30];
/** The share of the episodes whose questions are also asked at a random step, with the answer "nothing". */
const DECOY_SHARE = 0.25;

export function timedSettingsFor({
  episodes,
  hashes,
  predicateHashes,
  stepCount,
}: Chronicle): FactorSettings {
  const count = episodes.starts.length;
  // One more, for the answer "nothing".
  const entityCount = hashes.length + 1;
  const mostUseful = Math.min(
    MAX_DIMENSIONS,
    count / EPISODES_PER_DIMENSION,
    MAX_ENTITY_FLOATS / entityCount,
  );
  const dimensions = Math.max(32, 2 ** Math.floor(Math.log2(mostUseful)));
  const negativeCount = Math.min(padded(entityCount), 256);
  const intervals = episodes.ends.filter((end, i) => end > episodes.starts[i]).length;
  const flopsPerEpoch = 2 * ((1 + DECOY_SHARE) * count + 2 * intervals) * dimensions * 6 * negativeCount;
  return {
    model: 'timed',
    entityCount,
    slotCount: 2 * predicateHashes.length,
    timeCount: (intervals > 0 ? 3 : 1) * (stepCount + 1),
    dimensions,
    negativeCount,
    rate: 0.3,
    memory: 1,
    penaltyWeight: 0.01,
    epochs: Math.round(Math.max(MIN_EPOCHS, Math.min(MAX_EPOCHS, FLOPS / flopsPerEpoch))),
    flopsPerEpoch,
  };
}

/** Fresh factors with time vectors, and a function that trains them further for one epoch at each of the paces. */
export function timedTrainer(run: Run, settings: FactorSettings, stepCount: number) {
  const trainer = factorTrainer(run.team, settings, run.engine, run.seed);
  const random = seededRandom(run.seed, 4);
  async function train(stage: string, episodes: Episodes, paces: number[]): Promise<void> {
    const nothing = settings.entityCount - 1;
    // Negatives are drawn by their degree in this graph, and "nothing" has to be among them.
    const ofNothing = { ...episodes, objects: episodes.objects.map(() => nothing) };
    const graph = buildGraph(
      joinTriples(episodes, sampleTriples(ofNothing, episodes.starts.length / 8)),
      nothing + 1,
      settings.slotCount / 2,
    );
    const draw = () => drawExamples(episodes, stepCount, nothing, random);
    await trainAt(run, stage, (pace) => trainer.on(graph, draw())(pace), paces);
    averageTimes(run.team.arena, trainer.factors, stepCount);
  }
  return { factors: trainer.factors, train };
}

/**
 * Each episode from both ends, at one of its steps. An interval also teaches its start and its end. A softmax learns
 * only which answer a question has, so "nothing" is the answer at random steps, and where an open interval would end.
 * That teaches it when there is one.
 */
function drawExamples(episodes: Episodes, stepCount: number, nothing: number, random: Random): Examples {
  const [entities, slots, times, answers] = [0, 0, 0, 0].map((): number[] => []);
  function add(i: number, block: number, step: number, isNothing = false): void {
    const [subject, slot, object] = [
      episodes.subjects[i],
      forwardSlot(episodes.predicates[i]),
      episodes.objects[i],
    ];
    const time = timeRow(stepCount, block, Math.max(0, Math.min(stepCount - 1, step)));
    entities.push(subject, object);
    slots.push(slot, inverse(slot));
    times.push(time, time);
    answers.push(isNothing ? nothing : object, isNothing ? nothing : subject);
  }
  episodes.starts.forEach((start, i) => {
    const end = episodes.ends[i];
    const [first, last] = [Math.max(0, start), Math.min(stepCount - 1, end)];
    if (first > last) return;
    add(i, HOLDS, first + randomBelow(last - first + 1, random));
    if (random() < DECOY_SHARE) add(i, HOLDS, randomBelow(stepCount, random), true);
    if (end === start) return;
    add(i, STARTS, start);
    const isOpen = end >= stepCount;
    add(i, ENDS, isOpen ? randomBelow(stepCount, random) : end, isOpen);
  });
  return {
    entities: sharedIntegers(entities),
    slots: sharedIntegers(slots),
    times: sharedIntegers(times),
    firstAnswers: sharedIntegers(Int32Array.from({ length: answers.length + 1 }, (_, example) => example)),
    answers: sharedIntegers(answers),
  };
}

function averageTimes({ kernels }: Arena, { tables: [, , times] }: Factors, stepCount: number): void {
  for (let block = 0; timeRow(stepCount, block) < times.rows; block++) {
    const mean = rowOf(times, timeRow(stepCount, block));
    kernels.zero(mean, times.columns);
    for (let step = 0; step < stepCount; step++)
      kernels.addScaled(mean, rowOf(times, timeRow(stepCount, block, step)), 1 / stepCount, times.columns);
  }
}
