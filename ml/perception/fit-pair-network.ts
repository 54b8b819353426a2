import type { Arena } from '../compute/arena.js';
import type { Member } from '../compute/member.js';
import { type Random, seededRandom, shuffle } from '../compute/random.js';
import { adam } from '../scorer/adam.js';
import { sigmoid } from '../scorer/probability.js';
import type { Lesson } from './lessons.js';
import { gradientFor, matricesOf, type PairNetwork, pairRunner } from './pair-network.js';
import { UNKNOWN_CLASS } from './scenes.js';

const BATCH = { least: 8, most: 128, leastPerEpoch: 32 };
const WARM_UP = 0.03;
const RATE = 0.004;
const DECAY = 0.1;
/** A class's own vector is hidden this often, so that the network also learns to do with the prior alone. */
const CLASS_DROPOUT = 0.1;
/** Of the imagined lessons, the share that joins each epoch. */
const IMAGINED_SHARE = 0.2;

export interface PairFitting {
  network: PairNetwork;
  lessons: Lesson[];
  imagined: Lesson[];
  /** The columns past these only pad a row. */
  outputs: number;
  epochs: number;
  dropout: number;
}

export function fitEachPairNetwork(member: Member, job: { fittings: PairFitting[]; seed: number }): void {
  for (const i of member.claim(job.fittings.length))
    fitPairNetwork(member.arena, job.fittings[i], seededRandom(job.seed, i));
}

/** By log loss on each output, since several predicates can hold at once. */
function fitPairNetwork(arena: Arena, fitting: PairFitting, random: Random): void {
  const { network, outputs, epochs } = fitting;
  const size = Math.max(
    BATCH.least,
    Math.min(BATCH.most, Math.floor(fitting.lessons.length / BATCH.leastPerEpoch)),
  );
  const runner = pairRunner(arena, network, size, { share: fitting.dropout, random });
  const gradient = gradientFor(arena, network);
  const optimisers = matricesOf(network).map((matrix, i) =>
    adam(arena.floats(matrix), arena.floats(matricesOf(gradient)[i]), matrix.rows > 1 ? DECAY : 0),
  );
  const veil = (id: number) => (random() < CLASS_DROPOUT ? UNKNOWN_CLASS : id);

  for (let epoch = 0; epoch < epochs; epoch++) {
    const imagined = fitting.imagined.filter(() => random() < IMAGINED_SHARE);
    const lessons = shuffle([...fitting.lessons, ...imagined], random);
    for (let from = 0; from < lessons.length; from += size) {
      const batch = lessons.slice(from, from + size);
      const pairs = batch.map((one) => ({ ...one, subject: veil(one.subject), object: veil(one.object) }));
      const logits = runner.forward(network, pairs);
      const values = arena.floats(logits);
      batch.forEach(({ labels }, i) => {
        const at = i * logits.columns;
        for (let k = at; k < at + outputs; k++) values[k] = sigmoid(values[k]);
        values.fill(0, at + outputs, at + logits.columns);
        for (const label of labels) values[at + label]--;
      });
      runner.backward(network, pairs, gradient);
      const done = (epoch + (from + batch.length) / lessons.length) / epochs;
      for (const step of optimisers) step(RATE * Math.min(done / WARM_UP, 1 - done));
    }
  }
}
