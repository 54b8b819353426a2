// Semantic memory from episodic memory (Tresp et al., 2017; Ma, Tresp and Daxberger, 2018). A logit is linear in the
// time vector, so putting a sum of time vectors in its place takes time out of the model.
import type { Arena } from '../compute/arena.js';
import type { Random } from '../compute/random.js';
import { minimise } from '../fusion/minimise.js';
import { forwardSlot } from '../graph/graph.js';
import { sigmoid } from '../scorer/probability.js';
import { TopItems } from '../scorer/top-items.js';
import { OPEN } from './episodes.js';
import { logCount } from './feature-layout.js';
import { type History, Timeline } from './history.js';
import type { Vectors } from './question.js';
import { ENDS, HOLDS, STARTS, timeRow } from './timed-factors.js';
import { TimedLogits, type TimeMixture } from './timed-logits.js';

/** The sum of the time vectors gives what tends to hold. Starts minus ends give what has begun and not ended. */
export type Way = 'sum' | 'starts-minus-ends';

/** Each sum is divided by the number of steps, which changes no order. */
export function mixtureOf(way: Way, stepCount: number): TimeMixture {
  if (way === 'sum') return [[timeRow(stepCount, HOLDS), 1]];
  return [
    [timeRow(stepCount, STARTS), 1],
    [timeRow(stepCount, ENDS), -1],
  ];
}

/** For each way, a logistic regression from a candidate's features to its being among the held-out episodes. */
export type MarginalWeights = Record<Way, number[]>;

export interface Candidate {
  object: number;
  /** The marginal logit. */
  score: number;
  /** An interval on record has begun, and has not ended. */
  isOngoing: boolean;
  features: number[];
}

const FEATURES = 6;
const MAX_CANDIDATES = 32;
/** Besides as many as the subject has episodes. */
const EXTRA_CANDIDATES = 3;
/** A predicate's objects are looked for among those of its latest episodes. */
const EPISODES_SEARCHED = 4096;

/** Reads timeless triples off the factors. */
export class Marginals {
  readonly #timeline: Timeline;
  readonly #logits: TimedLogits;

  constructor(
    arena: Arena,
    private readonly vectors: Vectors,
    readonly stepCount: number,
    history: History,
  ) {
    this.#timeline = new Timeline(history);
    this.#logits = new TimedLogits(arena, vectors.factors);
  }

  /** Starts minus ends for a predicate whose episodes are mostly intervals, and otherwise the sum. */
  wayFor(predicate: number): Way {
    const { starts, ends } = this.#timeline.history;
    const edges = this.#latestOf(predicate);
    const intervals = edges.reduce((count, edge) => count + Number(ends[edge] > starts[edge]), 0);
    return this.hasIntervals && 2 * intervals > edges.length ? 'starts-minus-ends' : 'sum';
  }

  get hasIntervals(): boolean {
    return this.vectors.factors.tables[2].rows > timeRow(this.stepCount, ENDS);
  }

  /**
   * Gives a function from a subject to the objects that the sum likes best, and those that it has at the end of the
   * step `now`, each scored in the way asked for.
   */
  candidates(predicate: number, way: Way, now: number): (subject: number) => Candidate[] {
    const { isTrained } = this.vectors;
    const { partners, starts, ends } = this.#timeline.history;
    const usual = new Set(this.#latestOf(predicate).map((edge) => partners[edge]));
    const askBy = (own: Way, subject: number) =>
      this.#logits.turnTo(forwardSlot(predicate), mixtureOf(own, this.stepCount)).ask(subject);
    return (subject) => {
      if (!isTrained[subject]) return [];
      const own = this.#timeline.ofRole(subject, forwardSlot(predicate)).list();
      const counts = new Map<number, number>();
      for (const edge of own) counts.set(partners[edge], (counts.get(partners[edge]) ?? 0) + 1);
      const ongoing = new Set(
        own.filter((edge) => starts[edge] <= now && now < ends[edge]).map((edge) => partners[edge]),
      );

      const top = new TopItems(Math.min(MAX_CANDIDATES, counts.size + EXTRA_CANDIDATES));
      const logits = askBy('sum', subject);
      let odds = 0;
      const offer = (object: number) => {
        if (!isTrained[object] || (object === subject && !counts.has(object))) return;
        const logit = logits.of(object);
        odds += Math.exp(logit);
        top.offer(object, logit);
      };
      usual.forEach(offer);
      for (const object of counts.keys()) if (!usual.has(object)) offer(object);

      const objects = [...new Set([...top.items(), ...ongoing])].filter((object) => isTrained[object]);
      const shares = objects.map((object) => logits.of(object) - Math.log(odds));
      askBy(way, subject);
      return objects.map((object, i) => {
        const [score, count] = [logits.of(object), counts.get(object) ?? 0];
        const features = [
          1,
          score / 4,
          shares[i] / 2,
          logCount(own.length),
          Math.sign(count),
          logCount(count),
        ];
        return { object, score, isOngoing: ongoing.has(object), features };
      });
    };
  }

  /** The subjects that have the predicate in some episode. */
  subjectsOf(predicate: number): number[] {
    const { owners } = this.#timeline.history;
    return [
      ...new Set(
        this.#timeline
          .ofSlot(forwardSlot(predicate))
          .list()
          .map((edge) => owners[edge]),
      ),
    ];
  }

  #latestOf(predicate: number): Int32Array {
    return this.#timeline.ofSlot(forwardSlot(predicate)).near(OPEN, EPISODES_SEARCHED).list();
  }
}

const QUESTIONS_SAMPLED = 4000;
/** With nothing to learn from, a candidate is very unlikely. */
const PRIOR_LOGIT = -6;
const RIDGE = 0.05;
const HIGHEST = 0.99;

const heldOutChanceOf = (weights: ArrayLike<number>, features: number[]) =>
  sigmoid(features.reduce((sum, value, i) => sum + value * weights[i], PRIOR_LOGIT));

/** `marginals` has seen none of the episodes of `heldOut`. */
export function weighMarginals(marginals: Marginals, heldOut: History, random: Random): MarginalWeights {
  const truth = new Timeline(heldOut);
  const { stepCount } = marginals;
  const predicates = Array.from({ length: heldOut.slotCount / 2 }, (_, predicate) => predicate);

  function weigh(way: Way): number[] {
    const asked = predicates.filter((predicate) => way === 'sum' || marginals.wayFor(predicate) === way);
    const subjects = asked.map((predicate) => marginals.subjectsOf(predicate));
    const share = QUESTIONS_SAMPLED / subjects.flat().length;
    const rows = asked.flatMap((predicate, i) => {
      const candidatesOf = marginals.candidates(predicate, way, stepCount - 1);
      const isHeldOut = (subject: number, object: number) =>
        truth.ofPair(subject, object).find(forwardSlot(predicate), way === 'sum' ? -OPEN : stepCount, OPEN) >=
        0;
      return subjects[i].flatMap((subject) =>
        (random() < share ? candidatesOf(subject) : [])
          .filter(({ isOngoing }) => !isOngoing)
          .map(({ object, features }) => ({ features, isTrue: isHeldOut(subject, object) })),
      );
    });
    const weights = minimise(FEATURES, (point, gradient) => {
      let loss = 0;
      for (const { features, isTrue } of rows) {
        const chance = heldOutChanceOf(point, features);
        loss -= Math.log(isTrue ? chance : 1 - chance);
        features.forEach((value, i) => (gradient[i] += (chance - Number(isTrue)) * value));
      }
      point.forEach((weight, i) => (gradient[i] += 2 * RIDGE * weight));
      return point.reduce((sum, weight) => sum + RIDGE * weight ** 2, loss);
    });
    return [...weights];
  }
  return { sum: weigh('sum'), 'starts-minus-ends': weigh('starts-minus-ends') };
}

/**
 * The chance that a triple holds beyond what is on record: at some other time or, by starts minus ends, still. That
 * is the chance of an episode among the missing ones, which are `missingPerHeldOut` times as many as were held out.
 */
export function timelessChance(
  { isOngoing, features }: Candidate,
  weights: number[],
  missingPerHeldOut: number,
): number {
  return isOngoing ? HIGHEST : HIGHEST * (1 - (1 - heldOutChanceOf(weights, features)) ** missingPerHeldOut);
}
