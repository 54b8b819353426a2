import { mix } from '../compute/random.js';
import { findTwins, type Twin } from '../evaluate/twins.js';
import { factorSettingsFor } from '../factors/factor-settings.js';
import type { FactorModelName } from '../factors/factors.js';
import { type Dataset, graphOf } from '../graph/dataset.js';
import { fingerprintOf } from '../graph/fingerprint.js';
import { degreeOf, forwardSlot, type Graph, type Triples } from '../graph/graph.js';
import { hasFacts, type Signature } from '../graph/signature.js';
import { filterTriples, joinTriples } from '../graph/triples.js';
import type { Model } from '../model.js';
import { mineRules } from '../paths/mine-rules.js';
import type { Run } from '../run.js';
import { ALL_FEATURES, FEATURES_WITHOUT_FACTORS } from '../scorer/feature-layout.js';
import { fitNetworks } from '../scorer/fit-network.js';
import { type Fold, isMeasured } from '../scorer/fold.js';
import type { Lessons } from '../scorer/lessons.js';
import type { Network } from '../scorer/network.js';
import { heldOutChance } from '../scorer/probability.js';
import { writeLessons } from '../scorer/write-lessons.js';
import { estimateCoverage, gaugeCoverage, gaugeSingleAnswers } from './estimate-coverage.js';
import { measureFold, type Measurements } from './measure-fold.js';
import { planFolds } from './plan-folds.js';
import type { EpochRecord } from './schedule.js';
import { testPredicates } from './test-predicates.js';
import { trainAt, trainBlind, trainFactors } from './train-factors.js';

export interface TrainingRequest {
  dataset: Dataset;
  /** Held-out links that never join the graph. None of them is in the dataset. */
  valid?: Triples;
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

/** Held-out facts whose ends both have other facts. Fewer cannot fit a scorer. */
const MIN_USABLE_FACTS = 50;
/** How many held-out facts' questions are put again about provisional entities. */
const PROVISIONAL_FACTS = 2500;
/** Further folds share this much arithmetic for their factors. */
const EXTRA_FOLDS_FLOPS = 3.7e12;

export async function trainModel(run: Run, request: TrainingRequest): Promise<Training> {
  const { team, seed, onProgress } = run;
  const { dataset, valid } = request;
  const { signature, hashes } = dataset;
  const whole = graphOf(dataset, dataset.triples);
  const known = valid ? graphOf(dataset, joinTriples(dataset.triples, valid)) : whole;
  const settings = factorSettingsFor(whole, request.factorModel, 'full');
  const plan = planFolds(dataset, valid);
  const foldCount = Math.min(
    plan.count,
    1 + Math.floor(EXTRA_FOLDS_FLOPS / (settings.flopsPerEpoch * settings.epochs)),
  );
  const splits = Array.from({ length: foldCount }, (_, fold) => {
    const split = plan.split(fold);
    return { ...split, graph: split.kept === dataset.triples ? whole : graphOf(dataset, split.kept) };
  });
  const usable = splits.reduce((sum, { graph, heldOut }) => sum + countUsable(graph, signature, heldOut), 0);
  if (usable < MIN_USABLE_FACTS) {
    throw new Error(
      `The graph is too small or too sparse to learn from: of the facts that can be held out, ${usable} join two ` +
        `entities that have other facts, and ${MIN_USABLE_FACTS} are needed. Stored facts are served all the same`,
    );
  }

  const first = await trainFactors(run, settings, { ...splits[0], known });
  const folds: Fold[] = [];
  let lessons: Lessons[] = [];
  let singleAnswers: (number | undefined)[] | undefined;
  for (const [number, { graph, heldOut, offsets }] of splits.entries()) {
    const foldSeed = mix(seed, number);
    const note = foldCount > 1 ? `fold ${number + 1} of ${foldCount}` : undefined;
    const factors =
      number === 0
        ? first.trainer.factors
        : await trainBlind(run, `Training factors, ${note}`, settings, graph, first.paces);
    onProgress({ stage: 'Mining rules', done: number, total: foldCount, note });
    const rules = await mineRules(team, { graph, signature, seed: foldSeed });
    const learned = { signature, factors, rules };
    const fold = { learned, graph, heldOut: graphOf(dataset, heldOut), known, hashes, offsets };
    onProgress({ stage: 'Describing held-out facts', done: number, total: foldCount, note });
    singleAnswers ??= gaugeSingleAnswers(known, learned);
    const hasOneAnswer = singleAnswers.map(Boolean);
    const provisionalShare = Math.min(1, PROVISIONAL_FACTS / usable);
    lessons.push(...(await team.run(writeLessons, { fold, hasOneAnswer, provisionalShare, seed: foldSeed })));
    folds.push(fold);
  }

  onProgress({ stage: 'Fitting the scorer', done: 0, total: 1 });
  const twins = findTwins(known, signature.linkCount);
  const readings = gaugeCoverage(singleAnswers!, twins);
  const ceilings = readings.map((coverage = 1) => heldOutChance(coverage, plan.share));
  const fit = (used: number[]) => fitNetworks(team, { lessons, used, ceilings, loss: 'listwise', seed });
  const networks = await fit(ALL_FEATURES);
  const rulesAlone = request.withRulesAlone ? await fit(FEATURES_WITHOUT_FACTORS) : undefined;
  lessons = [];

  const parts: Measurements[] = [];
  for (const [number, fold] of folds.entries()) {
    onProgress({ stage: 'Measuring', done: number, total: foldCount });
    const { subjects, predicates, objects } = splits[number].heldOut;
    const isKept = (i: number) => isMeasured(fold, subjects[i], forwardSlot(predicates[i]), objects[i]);
    const measured = graphOf(dataset, filterTriples(splits[number].heldOut, isKept));
    parts.push(...(await team.run(measureFold, { fold, networks, measured, seed })));
  }
  const tests = (await team.run(testPredicates, { folds, networks, seed })).flat();
  tests.sort((a, b) => a.predicate - b.predicate);

  const { learned } = folds[0];
  if (splits[0].graph !== whole) {
    const stage = 'Taking the held-out facts back in';
    await trainAt(run, stage, first.trainer.on(whole), first.paces.slice(-Math.ceil(first.paces.length / 3)));
    learned.rules = await mineRules(team, {
      graph: whole,
      signature,
      seed,
      paths: learned.rules.map(({ paths }) => paths),
    });
  }
  const surestChances = tests.map(({ surestChance }) => surestChance);
  return {
    model: {
      learned,
      networks,
      heldOutShare: plan.share,
      coverages: estimateCoverage(readings, surestChances, plan.share),
      abstains: tests.map(({ abstains }) => abstains),
      degrees: hashes.map((_, entity) => degreeOf(whole, entity)),
      fingerprints: hashes.map((_, entity) => fingerprintOf(whole, hashes, entity)),
    },
    rulesAlone,
    known,
    twins,
    curve: first.curve,
    trials: parts.flatMap(({ trials }) => trials),
    forecasts: parts.flatMap(({ forecasts }) => forecasts),
  };
}

function countUsable(graph: Graph, signature: Signature, { subjects, objects }: Triples): number {
  return subjects.filter(
    (subject, i) => hasFacts(graph, signature, subject) && hasFacts(graph, signature, objects[i]),
  ).length;
}
