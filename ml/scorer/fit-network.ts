import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { seededRandom, shuffle } from '../compute/random.js';
import type { Team } from '../compute/team.js';
import { FEATURE_STEP, type Lessons } from './lessons.js';
import { HEAD, type Network, networkRunner, randomNetwork } from './network.js';
import { MAX_LIST_ROWS } from './write-lessons.js';

const env = (name: string, value: number) => Number(process.env[name] ?? value);
/** Networks from different starts, whose mean logit is steadier than any one's. */
const ENSEMBLE_SIZE = 2;
const LISTS_PER_STEP = env('LPS', 32);
const RATE = env('LR', 0.004);
const DECAY = env('WD', 0.03);
const HEAD_RATE = env('HR', 0.04);
const POINTWISE = env('PW', 0.2);
const LISTWISE = env('LW', 1);
const EPOCHS = env('EP', 4);
const MAX_SLOPE = 5;

export interface Scorer {
  networks: Network[];
}

interface Job {
  networks: Network[];
  lessons: Lessons[];
  /** [feature] → 1, or 0 to leave it out. */
  used: number[];
  seed: number;
}

export async function fitNetworks(team: Team, lessons: Lessons[], used: number[], predicates: number, seed: number) {
  const networks = Array.from({ length: ENSEMBLE_SIZE }, (_, i) =>
    randomNetwork(team.arena, used.length, predicates, seededRandom(seed, i)),
  );
  await team.run(fitEachNetwork, { networks, lessons, used, seed });
  return networks;
}

export function fitEachNetwork(member: Member, job: Job): void {
  for (const i of member.claim(job.networks.length)) fitNetwork(member.arena, job.networks[i], job, i);
}

function fitNetwork(arena: Arena, network: Network, { lessons, used, seed }: Job, number: number): void {
  const { kernels } = arena;
  const featureCount = used.length;
  const random = seededRandom(seed, number, 1);
  const runner = networkRunner(arena, MAX_LIST_ROWS);
  const allRows = arena.allocate(MAX_LIST_ROWS, featureCount);
  const rowValues = arena.floats(allRows);
  const logits = new Float64Array(MAX_LIST_ROWS);
  const like = ({ rows, columns }: Matrix) => arena.allocate(rows, columns);
  const gradient = { first: like(network.first), second: like(network.second), head: like(network.head) };
  const listGradient = { ...gradient, head: like(network.head) };
  const headAccumulators = arena.allocate(1, network.heads.rows);
  arena.floats(headAccumulators).fill(env('HA', 0.1));
  const optimisers = (['first', 'second', 'head'] as const).map((name) =>
    adam(arena.floats(network[name]), arena.floats(gradient[name]), name === 'head' ? 0 : DECAY),
  );
  const { means, scales } = standardisation(lessons, used);
  const lists = lessons.flatMap((lesson) => Array.from(lesson.predicates, (_, list) => ({ lesson, list })));
  arena.floats(network.head)[HEAD.outputBias] = -6;

  const total = EPOCHS * lists.length;
  for (let seen = 0; seen < total; seen++) {
    if (seen % lists.length === 0) shuffle(lists, random);
    const { lesson, list } = lists[seen % lists.length];
    const first = lesson.firstRows[list];
    const rows = sliceRows(allRows, 0, lesson.firstRows[list + 1] - first);
    for (let i = 0, from = first * featureCount; i < rows.rows * featureCount; ) {
      for (let f = 0; f < featureCount; f++, i++) rowValues[i] = (lesson.features[from + i] - means[f]) * scales[f];
    }
    logits.fill(lesson.offsets[list]);
    runner.forward(network, lesson.predicates[list], rows, logits);
    toSlopes(logits, lesson, list);
    arena.clear(listGradient.head);
    runner.backward(network, rows, logits, listGradient);

    const pace = Math.min(seen / (0.03 * total), 1 - seen / total);
    const predicate = lesson.predicates[list];
    kernels.addScaled(gradient.head.at, listGradient.head.at, 1, HEAD.columns);
    kernels.adagrad(rowOf(network.heads, predicate), listGradient.head.at, headAccumulators.at + predicate, HEAD_RATE * pace, HEAD.columns);
    if ((seen + 1) % LISTS_PER_STEP === 0) for (const step of optimisers) step(RATE * pace);
  }

  // Fold the standardisation into the first layer, so that serving feeds it raw features.
  const firstValues = arena.floats(network.first);
  const headValues = arena.floats(network.head);
  const { columns } = network.first;
  firstValues.forEach((weight, i) => {
    const feature = Math.floor(i / columns);
    headValues[HEAD.firstBias + (i % columns)] -= weight * means[feature] * scales[feature];
    firstValues[i] = (weight * scales[feature]) / FEATURE_STEP;
  });
}

/** Replaces a list's logits by the loss's slope in each. */
function toSlopes(logits: Float64Array, lesson: Lessons, list: number): void {
  const first = lesson.firstRows[list];
  const count = lesson.firstRows[list + 1] - first;
  const { labels, weights } = lesson;
  let wrongOdds = 0;
  for (let i = 0; i < count; i++) {
    logits[i] = Math.exp(Math.min(30, logits[i]));
    if (!labels[first + i]) wrongOdds += weights[first + i] * logits[i];
  }
  let pressure = 0;
  for (let i = 0; i < count; i++) if (labels[first + i]) pressure += weights[first + i] / (logits[i] + wrongOdds + 1e-30);
  for (let i = 0; i < count; i++) {
    const odds = logits[i];
    const pointwise = odds / (1 + odds) - labels[first + i];
    const listwise = labels[first + i] ? -wrongOdds / (odds + wrongOdds + 1e-30) : odds * pressure;
    const slope = lesson.listWeights[list] * weights[first + i] * (POINTWISE * pointwise + LISTWISE * listwise);
    logits[i] = Math.max(-MAX_SLOPE, Math.min(MAX_SLOPE, slope));
  }
}

/** In the lessons' own units. */
function standardisation(lessons: Lessons[], used: number[]) {
  const sums = new Float64Array(used.length);
  const squares = new Float64Array(used.length);
  let count = 0;
  for (const { features, firstRows } of lessons) {
    for (let row = 0; row < firstRows[firstRows.length - 1]; row += 7, count++) {
      for (let f = 0; f < used.length; f++) {
        sums[f] += features[row * used.length + f];
        squares[f] += features[row * used.length + f] ** 2;
      }
    }
  }
  const means = sums.map((sum) => sum / count);
  const floor = 0.1 / FEATURE_STEP;
  const scales = squares.map((square, f) => {
    const variance = square / count - means[f] ** 2;
    // A feature that never varied has taught nothing, so it must not count when it does.
    return variance < 1 ? 0 : used[f] / Math.sqrt(variance + floor ** 2);
  });
  return { means, scales };
}

/** Adam with decoupled weight decay (Loshchilov and Hutter, 2019). Each step uses up the gradient. */
function adam(values: Float32Array, gradient: Float32Array, decay: number) {
  const means = new Float32Array(values.length);
  const squares = new Float32Array(values.length);
  let steps = 0;
  return (rate: number) => {
    steps++;
    const size = (rate * Math.sqrt(1 - 0.99 ** steps)) / (1 - 0.9 ** steps);
    for (let i = 0; i < values.length; i++) {
      means[i] += 0.1 * (gradient[i] - means[i]);
      squares[i] += 0.01 * (gradient[i] * gradient[i] - squares[i]);
      values[i] -= (size * means[i]) / (Math.sqrt(squares[i]) + 1e-8) + rate * decay * values[i];
    }
    gradient.fill(0);
  };
}
