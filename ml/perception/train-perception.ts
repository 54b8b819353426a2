import { fractionOf, seededRandom } from '../compute/random.js';
import { foldOf, FOLDS } from '../evaluate/folds.js';
import type { FactorModelName } from '../factors/factors.js';
import { type Run, Unlearnable } from '../run.js';
import { fitEachPairNetwork, type PairFitting } from './fit-pair-network.js';
import { fitEachPrior, startPrior } from './fit-prior.js';
import { imagine } from './imagine.js';
import { withPrior, withUnrelatedPairs, writeLessons } from './lessons.js';
import { measureNaming } from './measure-naming.js';
import { type PairNetwork, randomPairNetwork } from './pair-network.js';
import { type Prior, priorColumns, SUMMARY_COLUMNS } from './prior.js';
import { type LabelledScene, pairsIn, type Sizes } from './scenes.js';
import { countTriples, type Sightings, sightingsOf } from './triple-counts.js';

const MIN_SCENES = 20;
/** The networks learn from a sample of the scenes with about this many related pairs. The prior counts them all. */
const MAX_RELATED = 100_000;
/** With many predicates there are fewer, to bound the memory. */
const MAX_PRIOR_FLOATS = 2 ** 25;
const UNRELATED_PER_RELATED = 3;
const NAMING = { networks: 4, widths: [128, 128], epochs: 16, dropout: 0.35 };
const RELATING = { widths: [64, 32], epochs: 8, dropout: 0.1 };

export interface Perception extends Sizes {
  prior: Prior;
  /** Says whether a pair is related at all. */
  relating: PairNetwork;
  /** By their mean log odds, they say which predicates hold of a pair that is related. */
  naming: PairNetwork[];
  sightings: Sightings;
}

export interface PerceptionTraining {
  scenes: LabelledScene[];
  sizes: Sizes;
  factorModel: FactorModelName;
  /** Leaves the factors unfitted, to measure what they add. */
  withoutPrior?: boolean;
}

/**
 * The networks see each scene through a prior that was fitted without it. Otherwise no triple would be new to them, and
 * they would trust the prior too far.
 */
export async function trainPerception({ team, seed, onProgress }: Run, training: PerceptionTraining) {
  const { scenes, sizes, factorModel } = training;
  const { arena } = team;
  const random = seededRandom(seed);
  const useful = scenes.filter(({ pairs }) => pairs.length > 0).length;
  if (useful < MIN_SCENES)
    throw new Unlearnable(
      `It takes ${MIN_SCENES} scenes with a relation to learn from, and there are ${useful}`,
    );

  onProgress({ stage: 'Factorizing the triples of scenes', done: 0, total: 1 });
  // The last leaves nothing out.
  const priors = Array.from({ length: FOLDS + 1 }, (_, fold) => {
    const others = scenes.filter((scene) => foldOf(scene.hash) !== fold);
    return startPrior(arena, factorModel, countTriples(others, sizes), sizes, seed);
  });
  if (!training.withoutPrior) await team.run(fitEachPrior, { fittings: priors, seed });

  onProgress({ stage: 'Learning from the boxes of scenes', done: 0, total: 1 });
  const { prior, counts } = priors[FOLDS];
  const width = priorColumns(sizes.predicateCount);
  const sampled = Math.min(MAX_RELATED, MAX_PRIOR_FLOATS / width) / pairsIn(scenes);
  const sample = scenes.filter(({ hash }) => fractionOf(hash) < sampled);
  const possible = sample.reduce((sum, { regions }) => sum + regions.length * (regions.length - 1), 0);
  const unrelatedShare = Math.min(
    1,
    (UNRELATED_PER_RELATED * pairsIn(sample)) / (possible - pairsIn(sample)),
  );
  const folds = priors.slice(0, FOLDS).map(({ prior }, fold) => {
    const own = sample.filter((scene) => foldOf(scene.hash) === fold);
    const related = writeLessons(arena, own, random);
    const imagined = training.withoutPrior
      ? []
      : imagine(arena, related, prior, counts, sizes.classCount, random);
    const widened = own.map((scene) => withUnrelatedPairs(scene, unrelatedShare, random));
    return {
      scenes: own,
      prior,
      related: withPrior(arena, related, prior, width),
      imagined: withPrior(arena, imagined, prior, width),
      mixed: withPrior(arena, writeLessons(arena, widened, random), prior, SUMMARY_COLUMNS),
    };
  });

  // The first network leaves a fold out, to be measured on it.
  const heldOut = folds.find(({ related }) => related.length > 0)!;
  const naming = Array.from({ length: NAMING.networks }, (_, i): PairFitting => {
    const taught = folds.filter((fold) => i > 0 || fold !== heldOut);
    return {
      ...NAMING,
      network: randomPairNetwork(arena, { ...sizes, ...NAMING }, random),
      lessons: taught.flatMap(({ related }) => related),
      imagined: taught.flatMap(({ imagined }) => imagined),
      outputs: sizes.predicateCount,
    };
  });
  const relating = randomPairNetwork(arena, { classCount: sizes.classCount, ...RELATING }, random);
  const lessons = folds.flatMap(({ mixed }) => mixed);
  const fittings = [...naming, { ...RELATING, network: relating, lessons, imagined: [], outputs: 1 }];
  await team.run(fitEachPairNetwork, { fittings, seed });
  // Leaving unrelated pairs out has raised the odds.
  arena.floats(relating.biases.at(-1)!)[0] += Math.log(unrelatedShare);

  const model: Perception = {
    ...sizes,
    prior,
    relating,
    naming: naming.map(({ network }) => network),
    sightings: sightingsOf(counts, sizes),
  };
  return { model, heldOut: measureNaming(arena, model.naming[0], heldOut) };
}
