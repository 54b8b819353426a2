import type { Arena } from '../compute/arena.js';
import { padded, sizeOf } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { type Random, randomize, seededRandom } from '../compute/random.js';
import { firstAtLeast } from '../compute/search.js';
import { type FactorModelName, randomFactors } from '../factors/factors.js';
import { adam } from '../scorer/adam.js';
import { poissonGradient, type Question } from './poisson-gradient.js';
import { NEVER, type Prior } from './prior.js';
import type { Sizes } from './scenes.js';
import type { TripleCounts } from './triple-counts.js';

const DIMENSIONS = 32;
const BATCH_SIZE = 512;
const STEPS = { least: 400, most: 4000, questionsEach: 5 };
const RATE = 0.02;
const STARTING_DEVIATION = 0.1;
/**
 * The weight of the squared parameters, over the square root of the number of triples, as the noise in the counts grows.
 * A lighter one recalls the counts better, and guesses unseen triples worse.
 */
const PENALTY = 0.25;

export interface PriorFitting {
  prior: Prior;
  counts: TripleCounts;
  /** How many triples the counts add up to. */
  total: number;
}

/** A prior that knows how common each class and predicate is, and not yet what goes with what. */
export function startPrior(
  arena: Arena,
  model: FactorModelName,
  counts: TripleCounts,
  { classCount, predicateCount }: Sizes,
  seed: number,
): PriorFitting {
  const [subjects, predicates, objects] = [classCount, predicateCount, classCount].map(
    (size) => new Float64Array(size),
  );
  let total = 0;
  for (const [question, answers] of counts) {
    for (const [object, count] of answers) {
      subjects[Math.floor(question / predicateCount)] += count;
      predicates[question % predicateCount] += count;
      objects[object] += count;
      total += count;
    }
  }
  function logShares(sums: Float64Array) {
    const shares = arena.allocate(1, padded(sums.length));
    const smoothed = sums.map((sum) => Math.log((sum + 1) / (total + sums.length)));
    arena.floats(shares).fill(NEVER).set(smoothed);
    return shares;
  }
  const shape = { model, entityCount: padded(classCount), slotCount: predicateCount, dimensions: DIMENSIONS };
  const prior = {
    factors: randomFactors(arena, shape, seed),
    predicateCount,
    subjects: logShares(subjects),
    predicates: logShares(predicates),
    objects: logShares(objects),
  };
  return { prior, counts, total };
}

export function fitEachPrior(member: Member, job: { fittings: PriorFitting[]; seed: number }): void {
  for (const i of member.claim(job.fittings.length))
    fitPrior(member.arena, job.fittings[i], seededRandom(job.seed, i));
}

/** Fits the factors to the counts, as draws from Poisson distributions. */
export function fitPrior(arena: Arena, fitting: PriorFitting, random: Random): void {
  const { prior, counts, total } = fitting;
  const tables = [prior.factors.entities, ...prior.factors.tables];
  // Vectors that all start near zero would stay there under the penalty.
  for (const table of tables)
    if (table.columns === DIMENSIONS) randomize(arena.floats(table), STARTING_DEVIATION, random);
  const gradients = tables.map(({ rows, columns }) => arena.allocate(rows, columns));
  const optimisers = tables.map((table, t) => adam(arena.floats(table), arena.floats(gradients[t]), 0));
  const addGradient = poissonGradient(arena, fitting, gradients, BATCH_SIZE);
  const draw = questionDrawer(fitting, random);
  const steps = Math.min(STEPS.most, Math.max(STEPS.least, counts.size / STEPS.questionsEach));
  for (let step = 0; step < steps; step++) {
    addGradient(draw());
    tables.forEach((table, t) => {
      arena.kernels.addScaled(gradients[t].at, table.at, PENALTY * Math.sqrt(total), sizeOf(table));
      optimisers[t](RATE * (1 - step / steps));
    });
  }
}

/**
 * Most questions were never seen, so a batch favours those that were, and weighs each by the inverse of its chance. It is
 * drawn at even strides, and comes in order of predicate, as the factor models like it.
 */
function questionDrawer({ prior, counts }: PriorFitting, random: Random): () => Question[] {
  const classCount = prior.factors.entities.rows;
  const questionCount = classCount * prior.predicateCount;
  const questionAt = (at: number) => ({ subject: at % classCount, predicate: Math.floor(at / classCount) });
  const pulls = Float64Array.from({ length: questionCount }, (_, at) => {
    const { subject, predicate } = questionAt(at);
    let seen = (counts.size + 1) / (4 * questionCount);
    for (const count of counts.get(subject * prior.predicateCount + predicate)?.values() ?? []) seen += count;
    return Math.sqrt(seen);
  });
  const stride = pulls.reduce((sum, pull) => sum + pull) / BATCH_SIZE;
  let reach = 0;
  const reaches = pulls.map((pull) => (reach += Math.min(1, pull / stride)));
  return () => {
    const batch: Question[] = [];
    for (let point = random(); point < reach && batch.length < BATCH_SIZE; point++) {
      const at = firstAtLeast(reaches, point);
      batch.push({ ...questionAt(at), weight: Math.max(1, stride / pulls[at]) });
    }
    return batch;
  };
}
