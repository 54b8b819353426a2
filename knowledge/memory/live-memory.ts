import { EpisodeScorer } from '../../ml/episodic/episode-scorer.js';
import { OPEN } from '../../ml/episodic/episodes.js';
import { latestStart, Timeline } from '../../ml/episodic/history.js';
import { likelySlots } from '../../ml/episodic/likely-slots.js';
import { Marginals } from '../../ml/episodic/marginals.js';
import { isForecast, type Question } from '../../ml/episodic/question.js';
import type { Memory } from '../../ml/episodic/train-memory.js';
import { forwardSlot, inverse, isForward, predicateOf } from '../../ml/graph/graph.js';
import { heldOutChance, probabilityOf, sigmoid } from '../../ml/scorer/probability.js';
import type { BelievedEpisode } from '../episodes/episode.js';
import type { Coverages } from '../inference/live-predictor.js';
import type { LiveLine } from '../inference/lines.js';
import type { Link } from '../inference/predictor.js';
import type { Pattern, Silence } from '../outcome.js';
import { stepOf, timesOf } from './calendar.js';
import type { EpisodeLog } from './episode-log.js';
import { LiveHistory } from './live-history.js';
import type { MemoryContents } from './memory-version.js';

/** A step that is asked about, and the last one that may be looked at. */
export type Vantage = Pick<Question, 'step' | 'known'>;

export type PredictedEpisode = BelievedEpisode & Link & { probability: number; vantage: Vantage };

/** A question that names no predicate is put for this many. */
const PREDICATES_TRIED = 12;
const HIGHEST = 0.99;

/** Puts questions about names and times to a version of the episodes' model, over the live history. */
export class LiveMemory extends LiveHistory {
  readonly version: string;
  readonly memory: Memory;
  readonly marginals: Marginals;
  readonly #scorer: EpisodeScorer;
  readonly #timeline = new Timeline(this.history);

  constructor(
    readonly line: LiveLine<MemoryContents>,
    log: EpisodeLog,
    private readonly coverages: Coverages = new Map(),
  ) {
    super(line, log);
    const { recollection, scorers } = (this.memory = line.contents.memory);
    this.version = line.version;
    this.#scorer = new EpisodeScorer(line.arena, recollection, scorers, this.history);
    this.marginals = new Marginals(line.arena, recollection.vectors, recollection.stepCount, this.history);
  }

  get presentStep(): number {
    return stepOf(this.calendar, Date.now());
  }

  /** A step with episodes in it, or after it among the trained ones, is filled in. Any later one is forecast. */
  vantageOf(step: number): Vantage | undefined {
    const lastTrained = this.calendar.stepCount - 1;
    const latest = latestStart(this.history, step);
    if (latest === undefined) return undefined;
    const isOnRecord = latest === step || step < latestStart(this.history, lastTrained)!;
    return isOnRecord ? { step, known: OPEN } : this.forecastOf(step, step - 1);
  }

  /** A step as it looked at the end of an earlier one. Steps in which nothing was recorded count as not yet known. */
  forecastOf(step: number, since: number): Vantage | undefined {
    const known = latestStart(this.history, since);
    return known !== undefined && step - known <= this.memory.maxHorizon ? { step, known } : undefined;
  }

  /** What to ask for a pattern, which has a subject or an object. */
  questionsFor({ subject, predicate, object }: Pattern, vantage: Vantage): Question[] | Silence {
    const number = predicate === undefined ? 0 : this.predicateNumbers.get(predicate);
    if (number === undefined) return 'unlearned-predicate';
    const ends = [subject, object].filter((id) => id !== undefined).map((id) => this.entityNumber(id));
    this.#timeline.known = vantage.known;
    if (ends.some((end) => end === undefined || this.#timeline.ofEntity(end).length === 0)) return 'no-facts';
    const slot = subject === undefined ? inverse(forwardSlot(number)) : forwardSlot(number);
    const question = { ...vantage, entity: ends[0]!, slot };
    if (predicate !== undefined) return [question];
    const slots = likelySlots(this.history, this.memory.recollection.rules, question, PREDICATES_TRIED);
    return slots.map((own) => ({ ...question, slot: own }));
  }

  /** The likeliest episodes that are not stored, or just the one with this answer. */
  answer(question: Question, only?: number): PredictedEpisode[] {
    const { entity, slot, step, known } = question;
    const answers =
      only === undefined
        ? this.#scorer.rank(question)
        : [{ answer: only, logit: this.#scorer.score(question, only) }];
    const { start, end } = timesOf(this.calendar, step);
    const vantage = { step, known };
    const chanceOfHeldOut = heldOutChance(this.coverageOf(predicateOf(slot)), this.memory.heldOutShare);
    const ceiling = this.memory.scorers.fillIn[0].ceilings[predicateOf(slot)];
    this.#timeline.known = OPEN;
    return answers.flatMap(({ answer, logit }): PredictedEpisode[] => {
      // A forecast does not see what is stored for its own step.
      if (logit === undefined || this.#timeline.ofPair(entity, answer).find(slot, step) >= 0) return [];
      const { subject, predicate, object } = isForward(slot)
        ? this.linkOf(entity, predicateOf(slot), answer)
        : this.linkOf(answer, predicateOf(slot), entity);
      // What came next was seen in full, so only the chance of being held out needs correcting.
      const probability = isForecast(question)
        ? HIGHEST * sigmoid(logit)
        : probabilityOf(logit, chanceOfHeldOut, ceiling);
      return [{ subject, predicate, object, start, end, origin: 'predicted', probability, vantage }];
    });
  }

  /** The share of a predicate's episodes that is taken to be on record. */
  coverageOf(predicate: number): number {
    return this.coverages.get(this.predicates[predicate]) ?? this.memory.coverages[predicate];
  }
}
