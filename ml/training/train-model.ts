import { mix } from '../compute/random.js';
import { findTwins, type Twin } from '../evaluate/twins.js';
import { factorSettingsFor } from '../factors/factor-settings.js';
import type { FactorModelName } from '../factors/factors.js';
import { graphOf } from '../graph/dataset.js';
import { fingerprintOf } from '../graph/fingerprint.js';
import { degreeOf, type Graph } from '../graph/graph.js';
import { joinTriples } from '../graph/triples.js';
import type { Model } from '../model.js';
import { mineRules } from '../paths/mine-rules.js';
import type { Run } from '../run.js';
import { ALL_FEATURES, FEATURES_WITHOUT_FACTORS } from '../scorer/feature-layout.js';
import { fitNetworks } from '../scorer/fit-network.js';
import type { Lessons } from '../scorer/lessons.js';
import type { Network } from '../scorer/network.js';
import { heldOutChance } from '../scorer/probability.js';
import type { Learned } from '../scorer/view.js';
import { writeLessons } from '../scorer/write-lessons.js';
import { estimateCoverage, gaugeCoverage, gaugeSingleAnswers } from './estimate-coverage.js';
import { learnFolds, type Material } from './learn-folds.js';
import { measureFolds, type Measurements } from './measure-fold.js';
import type { EpochRecord } from './schedule.js';
import { testPredicates } from './test-predicates.js';
import { trainAt } from './train-factors.js';

export interface TrainingRequest extends Pick<Material, 'dataset' | 'valid'> {
  factorModel: FactorModelName;
  /** Also fits a scorer without the factors' features, to show what they add. */
  withRulesAlone?: boolean;
}

export interface Training extends Measurements {
  model: Model;
  rulesAlone?: Network[];
  /** Every true triple. */
  known: Graph;
  twins: Twin[][];
  curve: EpochRecord[];
}

type Study = Awaited<ReturnType<typeof learnFolds>>;

/** How many held-out facts' questions are put again about provisional entities. */
const PROVISIONAL_FACTS = 2500;
/** A share of the facts that is not worth more than one further epoch over them all. */
const SLIGHT_SHARE = 0.01;

export async function trainModel(run: Run, request: TrainingRequest): Promise<Training> {
  const { dataset, valid, factorModel, withRulesAlone } = request;
  const whole = graphOf(dataset, dataset.triples);
  const known = valid ? graphOf(dataset, joinTriples(dataset.triples, valid)) : whole;
  const study = await learnFolds(run, factorSettingsFor(whole, factorModel, 'full'), {
    dataset,
    valid,
    whole,
    known,
  });
  const { folds, heldOutShare, curve } = study;

  const twins = findTwins(known, dataset.signature.linkCount);
  const singleAnswers = gaugeSingleAnswers(known, folds[0].learned);
  const readings = gaugeCoverage(singleAnswers, twins);
  const ceilings = readings.map((coverage = 1) => heldOutChance(coverage, heldOutShare));
  const featureSets = withRulesAlone ? [ALL_FEATURES, FEATURES_WITHOUT_FACTORS] : [ALL_FEATURES];
  const [networks, rulesAlone] = await fitScorers(
    run,
    study,
    singleAnswers.map(Boolean),
    ceilings,
    featureSets,
  );

  const measurements = await measureFolds(run, folds, networks);
  const tests = (await run.team.run(testPredicates, { folds, networks, seed: run.seed })).flat();
  tests.sort((a, b) => a.predicate - b.predicate);
  const model = {
    learned: folds[0].graph === whole ? folds[0].learned : await takeBackIn(run, study, whole),
    networks,
    heldOutShare,
    coverages: estimateCoverage(
      readings,
      tests.map(({ surestChance }) => surestChance),
      heldOutShare,
    ),
    abstains: tests.map(({ abstains }) => abstains),
    degrees: dataset.hashes.map((_, entity) => degreeOf(whole, entity)),
    fingerprints: dataset.hashes.map((_, entity) => fingerprintOf(whole, dataset.hashes, entity)),
  };
  return { model, rulesAlone, known, twins, curve, ...measurements };
}

/** One scorer for each set of features. */
async function fitScorers(
  { team, seed, onProgress }: Run,
  { folds, usable }: Study,
  hasOneAnswer: boolean[],
  ceilings: number[],
  featureSets: number[][],
): Promise<Network[][]> {
  const provisionalShare = Math.min(1, PROVISIONAL_FACTS / usable);
  const lessons: Lessons[] = [];
  for (const [done, fold] of folds.entries()) {
    onProgress({ stage: 'Describing held-out facts', done, total: folds.length });
    lessons.push(
      ...(await team.run(writeLessons, { fold, hasOneAnswer, provisionalShare, seed: mix(seed, done) })),
    );
  }
  const scorers: Network[][] = [];
  for (const used of featureSets) {
    onProgress({ stage: 'Fitting the scorer', done: scorers.length, total: featureSets.length });
    scorers.push(await fitNetworks(team, { lessons, used, ceilings, loss: 'listwise', seed }));
  }
  return scorers;
}

/** Trains the first fold's factors further, and counts its constant rules again, on all the facts. */
async function takeBackIn(run: Run, study: Study, graph: Graph): Promise<Learned> {
  const { trainer, paces, folds, heldOutShare } = study;
  const { signature, factors, rules } = folds[0].learned;
  const epochs = heldOutShare < SLIGHT_SHARE ? 1 : Math.ceil(paces.length / 3);
  await trainAt(run, 'Taking the held-out facts back in', trainer.on(graph), paces.slice(-epochs));
  const paths = rules.map((slot) => slot.paths);
  return {
    signature,
    factors,
    rules: await mineRules(run.team, { graph, signature, seed: run.seed }, paths),
  };
}
