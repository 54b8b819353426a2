import { fractionOf, mix, seededRandom } from '../compute/random.js';
import { sharedBytes, sharedIntegers } from '../compute/shared-arrays.js';
import type { Factors } from '../factors/factors.js';
import { type Run, Unlearnable } from '../run.js';
import { fitNetworks } from '../scorer/fit-network.js';
import type { Lessons } from '../scorer/lessons.js';
import { heldOutChance } from '../scorer/probability.js';
import { estimateCoverage } from '../training/estimate-coverage.js';
import { paces } from '../training/schedule.js';
import type { Scorers } from './episode-scorer.js';
import { type Chronicle, episodesUpTo, filterEpisodes, occasionHash } from './episodes.js';
import { type Exercise, isMeasured } from './exercise.js';
import { FEATURE_COUNT } from './feature-layout.js';
import { buildHistory, type History, Timeline } from './history.js';
import { Marginals, type MarginalWeights, weighMarginals } from './marginals.js';
import { type EpisodeMeasurements, measureExercise } from './measure.js';
import type { Recollection, Vectors } from './question.js';
import { sampleQuestions } from './sample-questions.js';
import { mineTimeRules, surestConfidences, type TimeRules } from './time-rules.js';
import { timedSettingsFor, timedTrainer } from './timed-factors.js';
import { writeEpisodeLessons } from './write-lessons.js';

/** Everything numeric that it takes to answer questions about episodes. */
export interface Memory {
  recollection: Required<Recollection>;
  scorers: Scorers;
  marginalWeights: MarginalWeights;
  /** The share of the episodes that the first scorer's chances take to be held out. */
  heldOutShare: number;
  /** [predicate] → the share of all that happened that is thought to be on record. */
  coverages: number[];
  /** The most steps ahead that it can forecast; 0 if it cannot. */
  maxHorizon: number;
}

export interface MemoryTraining {
  memory: Memory;
  fillIn: EpisodeMeasurements;
  forecast?: EpisodeMeasurements;
}

const MAX_HELD_OUT_SHARE = 0.1;
const EPISODES_WANTED = 12_000;
/** Fewer cannot fit a scorer. */
const MIN_HELD_OUT = 30;
const MIN_EPISODES = 500;
const MIN_STEPS = 4;
/** Further folds have no factors, so they cost little. They teach the scorer about new entities and new steps. */
const MAX_FURTHER_FOLDS = 4;
const FURTHER_QUESTIONS = 6000;
/** The latest episodes, on which forecasting is practised. */
const PRACTICE_SHARE = 0.3;
const FORECAST_QUESTIONS = 16_000;
const MAX_POOL = 16_384;
const COVERAGE = { least: 0.7, most: 0.95 };

export async function trainMemory(run: Run, chronicle: Chronicle): Promise<MemoryTraining> {
  const { episodes, ...numbering } = chronicle;
  const { stepCount } = numbering;
  const history = buildHistory(numbering, episodes);
  const count = history.owners.length / 2;
  if (count < MIN_EPISODES || stepCount < MIN_STEPS) {
    throw new Unlearnable(
      `There are too few episodes to learn from: ${count} between entities, over ${stepCount} steps of time, where ` +
        `${MIN_EPISODES} and ${MIN_STEPS} are needed. Stored episodes are served all the same`,
    );
  }
  const heldOutShare = Math.min(MAX_HELD_OUT_SHARE, EPISODES_WANTED / count);
  const settings = timedSettingsFor(chronicle);
  const { factors, train } = timedTrainer(run, settings, stepCount);
  const plan = paces(settings.epochs);

  const { kept, exercise: first } = holdOut(chronicle, 0, heldOutShare, 2 * EPISODES_WANTED, run.seed);
  await train('Training factors with time', kept, plan);
  const vectors = (first.recollection.vectors = vectorsOf(factors, first.history, stepCount));
  const marginals = new Marginals(run.team.arena, vectors, stepCount, first.history);
  const marginalWeights = weighMarginals(marginals, first.truth, seededRandom(run.seed));
  const furtherFolds = Math.min(MAX_FURTHER_FOLDS, Math.ceil(FURTHER_QUESTIONS / (2 * heldOutShare * count)));
  const further = Array.from(
    { length: furtherFolds },
    (_, fold) =>
      holdOut(chronicle, fold + 1, heldOutShare, FURTHER_QUESTIONS / furtherFolds, run.seed).exercise,
  );
  const rules = mineTimeRules(history, stepCount, seededRandom(run.seed));
  const coverages = estimateCoverages(rules, heldOutShare);
  const ceilings = coverages.map((coverage) => heldOutChance(coverage, heldOutShare));
  const fillIn = await fitScorer(run, 'episodes', [first, ...further], ceilings);
  const practice = practiseForecasts(chronicle, history, run.seed);
  const forecast =
    practice &&
    (await fitScorer(
      run,
      'forecasts',
      [practice],
      ceilings.map(() => 1),
    ));

  await train('Taking the held-out episodes back in', episodes, plan.slice(-Math.ceil(plan.length / 3)));
  const memory = {
    recollection: { stepCount, rules, vectors: vectorsOf(factors, history, stepCount) },
    scorers: { fillIn: fillIn.networks, forecast: forecast?.networks ?? [] },
    marginalWeights,
    heldOutShare,
    coverages,
    maxHorizon: practice?.maxHorizon ?? 0,
  };
  return { memory, fillIn: fillIn.measurements, forecast: forecast?.measurements };
}

/** Holds out one slice of the episodes, by their hashes, and counts rules on the rest. */
export function holdOut(
  { episodes, ...numbering }: Chronicle,
  fold: number,
  share: number,
  wanted: number,
  seed: number,
) {
  const { subjects, predicates, objects, starts } = episodes;
  const isHeldOut = (i: number) =>
    Math.floor(
      fractionOf(occasionHash(numbering, subjects[i], predicates[i], objects[i], starts[i])) / share,
    ) === fold;
  const kept = filterEpisodes(episodes, (i) => !isHeldOut(i));
  const history = buildHistory(numbering, kept);
  const { stepCount } = numbering;
  const exercise: Exercise = {
    numbering,
    recollection: { stepCount, rules: mineTimeRules(history, stepCount, seededRandom(seed, fold)) },
    history,
    truth: buildHistory(numbering, filterEpisodes(episodes, isHeldOut)),
    from: 0,
    to: stepCount - 1,
    maxHorizon: 0,
    wanted,
  };
  return { kept, exercise };
}

/** Forecasts of the latest episodes, with rules counted before the first of them. */
export function practiseForecasts(
  { episodes, ...numbering }: Chronicle,
  history: History,
  seed: number,
): Exercise | undefined {
  const { stepCount } = numbering;
  const steps = episodes.starts.filter((start) => start >= 0 && start < stepCount).sort();
  const from = steps[Math.floor((1 - PRACTICE_SHARE) * steps.length)];
  if (from <= steps[0] || PRACTICE_SHARE * steps.length < MIN_HELD_OUT) return undefined;
  const past = buildHistory(numbering, episodesUpTo(episodes, from - 1));
  return {
    numbering,
    recollection: { stepCount, rules: mineTimeRules(past, from, seededRandom(seed)) },
    history,
    truth: history,
    from,
    to: steps[steps.length - 1],
    maxHorizon: Math.ceil(stepCount / 4),
    wanted: FORECAST_QUESTIONS,
  };
}

/** Fits a scorer on all the exercises, and measures it on the questions of the first that it was not fitted on. */
async function fitScorer(
  { team, seed, onProgress }: Run,
  name: string,
  exercises: Exercise[],
  ceilings: number[],
) {
  const samples = exercises.map((exercise, i) =>
    sampleQuestions(exercise, seededRandom(seed, i)).sort((a, b) => a.slot - b.slot),
  );
  const lessons: Lessons[] = [];
  for (const [done, exercise] of exercises.entries()) {
    onProgress({ stage: `Describing held-out ${name}`, done, total: exercises.length });
    const questions = samples[done].filter((question) => !isMeasured(exercise, question));
    lessons.push(...(await team.run(writeEpisodeLessons, { exercise, questions, seed: mix(seed, done) })));
  }
  onProgress({ stage: `Fitting the scorer of ${name}`, done: 0, total: 1 });
  const used = Array<number>(FEATURE_COUNT).fill(1);
  const networks = await fitNetworks(team, { lessons, used, ceilings, loss: 'listwise', seed });

  onProgress({ stage: `Measuring the scorer of ${name}`, done: 0, total: 1 });
  const parts = await team.run(measureExercise, {
    exercise: exercises[0],
    questions: samples[0].filter((question) => isMeasured(exercises[0], question)),
    scorers: { fillIn: networks, forecast: networks },
  });
  const [trials, forecasts] = [parts.flatMap((part) => part.trials), parts.flatMap((part) => part.forecasts)];
  return { networks, measurements: { trials, forecasts } };
}

function vectorsOf(factors: Factors, history: History, stepCount: number): Vectors {
  const timeline = new Timeline(history);
  const sizes = Int32Array.from({ length: history.entityCount }, (_, entity) => {
    const taught = (edge: number) => history.starts[edge] < stepCount && history.ends[edge] >= 0;
    return timeline.ofEntity(entity).list().some(taught) ? timeline.length : 0;
  });
  const busiest = sizes.map((_, entity) => entity).sort((a, b) => sizes[b] - sizes[a]);
  return {
    factors,
    isTrained: sharedBytes(sizes.map(Math.sign)),
    pool: sharedIntegers(busiest.slice(0, MAX_POOL).sort()),
  };
}

/** A rule that should always hold shows by its confidence how much is on record. */
function estimateCoverages(rules: TimeRules, heldOutShare: number): number[] {
  const readings = surestConfidences(rules).map((confidence) =>
    confidence >= COVERAGE.least ? Math.min(COVERAGE.most, confidence) : undefined,
  );
  return estimateCoverage(
    readings,
    readings.map(() => 0),
    heldOutShare,
  );
}
