import type { Arena } from '../compute/arena.js';
import { type Matrix, rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { seededRandom, shuffle } from '../compute/random.js';
import type { Team } from '../compute/team.js';
import { adam } from './adam.js';
import { type Lessons, MAX_LIST_ROWS, readList } from './lessons.js';
import { type Loss, toSlopes } from './list-loss.js';
import { HEAD, type Network, networkRunner, randomNetwork } from './network.js';

/** Networks from different starts, whose mean logit is steadier than any one's. */
const ENSEMBLE_SIZE = 4;
const EPOCHS = 4;
const LISTS_PER_STEP = 32;
/** With few lists, steps are made smaller so that there are still this many. */
const MIN_STEPS = 1500;
const WARM_UP = 0.03;
const RATE = 0.005;
const DECAY = 0.03;
/** The predicates' own heads learn by Adagrad, which holds back those with few lists. */
const HEAD_RATE = 0.08;
const HEAD_ACCUMULATOR = 0.1;
const STARTING_LOGIT: Record<Loss, number> = { doubting: 0, listwise: -6 };

export interface Fitting {
  lessons: Lessons[];
  /** [feature] → 1, or 0 to leave it out. */
  used: number[];
  /** As in `Network`. */
  ceilings: number[];
  loss: Loss;
  seed: number;
}

export function unfittedNetworks(
  arena: Arena,
  { used, ceilings, seed }: Omit<Fitting, 'lessons'>,
): Network[] {
  return Array.from({ length: ENSEMBLE_SIZE }, (_, i) =>
    randomNetwork(arena, used.length, ceilings, seededRandom(seed, i)),
  );
}

export async function fitNetworks(
  team: Team,
  fitting: Fitting,
  networks = unfittedNetworks(team.arena, fitting),
): Promise<Network[]> {
  await team.run(fitEachNetwork, { ...fitting, networks });
  return networks;
}

export function fitEachNetwork(member: Member, job: Fitting & { networks: Network[] }): void {
  for (const i of member.claim(job.networks.length)) fitNetwork(member.arena, job.networks[i], job, i);
}

function fitNetwork(
  arena: Arena,
  network: Network,
  { lessons, used, loss, seed }: Fitting,
  number: number,
): void {
  const { kernels } = arena;
  const featureCount = used.length;
  const random = seededRandom(seed, number, 1);
  const runner = networkRunner(arena, MAX_LIST_ROWS);
  const [raw, standard] = [0, 0].map(() => arena.allocate(MAX_LIST_ROWS, featureCount));
  const rawValues = arena.floats(raw);
  const logits = new Float64Array(MAX_LIST_ROWS);
  const like = ({ rows, columns }: Matrix) => arena.allocate(rows, columns);
  const gradient = { first: like(network.first), second: like(network.second), head: like(network.head) };
  const listGradient = { ...gradient, head: like(network.head) };
  const headAccumulators = arena.allocate(1, network.heads.rows);
  arena.floats(headAccumulators).fill(HEAD_ACCUMULATOR);
  const optimisers = (['first', 'second', 'head'] as const).map((name) =>
    adam(arena.floats(network[name]), arena.floats(gradient[name]), name === 'head' ? 0 : DECAY),
  );
  const lists = lessons.flatMap((lesson) => Array.from(lesson.predicates, (_, list) => ({ lesson, list })));
  const { scales, shifts } = standardisation(arena, lists, used);
  arena.floats(network.head)[HEAD.outputBias] = STARTING_LOGIT[loss];

  const total = EPOCHS * lists.length;
  const listsPerStep = Math.min(LISTS_PER_STEP, Math.ceil(total / MIN_STEPS));
  for (let seen = 0; seen < total; seen++) {
    if (seen % lists.length === 0) shuffle(lists, random);
    const { lesson, list } = lists[seen % lists.length];
    const predicate = lesson.predicates[list];
    const rows = sliceRows(standard, 0, readList(lesson, list, rawValues, featureCount));
    for (let i = 0; i < rows.rows; i++) {
      kernels.copy(rowOf(rows, i), shifts.at, featureCount);
      kernels.addProduct(rowOf(rows, i), rowOf(raw, i), scales.at, featureCount);
    }
    runner.forward(network, predicate, rows, logits.fill(lesson.offsets[list]));
    toSlopes(logits, lesson, list, loss, network.ceilings[predicate]);
    arena.clear(listGradient.head);
    runner.backward(network, rows, logits, listGradient);

    const pace = Math.min(seen / (WARM_UP * total), 1 - seen / total);
    kernels.addScaled(gradient.head.at, listGradient.head.at, 1, HEAD.columns);
    kernels.adagrad(
      rowOf(network.heads, predicate),
      listGradient.head.at,
      headAccumulators.at + predicate,
      HEAD_RATE * pace,
      HEAD.columns,
    );
    if ((seen + 1) % listsPerStep === 0) for (const step of optimisers) step(RATE * pace);
  }

  // The standardisation moves into the first layer, so that the network takes raw features.
  arena.addProduct(
    { at: network.head.at + HEAD.firstBias, rows: 1, columns: network.first.columns },
    shifts,
    network.first,
  );
  arena
    .floats(scales)
    .forEach((scale, feature) => kernels.scale(rowOf(network.first, feature), scale, network.first.columns));
}

/** Keeps a feature that is seldom set from being blown up. */
const MIN_DEVIATION = 0.1;
const LISTS_SAMPLED = 4000;

/** feature × scale + shift has a mean of 0 and a variance of about 1. */
function standardisation(arena: Arena, lists: { lesson: Lessons; list: number }[], used: number[]) {
  const values = new Float32Array(MAX_LIST_ROWS * used.length);
  const [sums, squares] = [0, 0].map(() => new Float64Array(used.length));
  let count = 0;
  for (let i = 0; i < lists.length; i += Math.ceil(lists.length / LISTS_SAMPLED)) {
    const rows = readList(lists[i].lesson, lists[i].list, values, used.length);
    for (let at = 0; at < rows * used.length; at++) {
      sums[at % used.length] += values[at];
      squares[at % used.length] += values[at] ** 2;
    }
    count += rows;
  }
  const [scales, shifts] = [0, 0].map(() => arena.allocate(1, used.length));
  used.forEach((isUsed, feature) => {
    const mean = sums[feature] / count;
    const variance = squares[feature] / count - mean ** 2;
    // A feature that never varied has taught nothing, so it must not count when it does.
    const scale = variance < 1e-9 ? 0 : isUsed / Math.sqrt(variance + MIN_DEVIATION ** 2);
    arena.floats(scales)[feature] = scale;
    arena.floats(shifts)[feature] = -mean * scale;
  });
  return { scales, shifts };
}
