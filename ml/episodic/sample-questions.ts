import { fractionOf, mix, type Random, randomBelow } from '../compute/random.js';
import { inverse, predicateOf } from '../graph/graph.js';
import { OPEN } from './episodes.js';
import { answerFinder, type Exercise, lastAnswered } from './exercise.js';
import { Timeline } from './history.js';
import { centreOf, type Question } from './question.js';
import { bodyOf, SequenceTable, sureSequences } from './time-rules.js';

export interface SampledQuestion extends Question {
  /** How many questions it stands for, beside one that has an answer. */
  weight: number;
}

/** Questions without an answer, for each one with, and at least. They set the level of every probability. */
const UNANSWERED_SHARE = 1;
const MIN_UNANSWERED = 1000;
/** A slot is akin to those that follow from it within a step this surely. */
const KIN_CONFIDENCE = 0.25;
const KIN_SHARE = 0.6;
const REACHES = [0, 4, 32, OPEN];

/** Questions are drawn this many times over, and then sifted by what the rules expect of them. */
const DRAWS_PER_KEPT = 40;
const EPISODES_READ = 32;
/** [n] → the share of the sifted questions that are chosen by the nth power of what the rules expect. */
const SHARES_BY_POWER = [0.1, 0.3, 0.6];

/** A weighted sample of all questions about the exercise's steps, nearly all of which have no answer. */
export function sampleQuestions(exercise: Exercise, random: Random): SampledQuestion[] {
  const { maxHorizon, from, to } = exercise;
  const { answered, rate } = sampleAnswered(exercise);
  const answersOf = answerFinder(exercise);
  const proposal = questionProposal(exercise, random);
  // Half of the forecasts look one step ahead, and the others evenly on a logarithmic scale.
  const knownFor = (step: number) =>
    maxHorizon === 0 ? OPEN : step - Math.max(1, Math.floor((maxHorizon + 1) ** (2 * random() - 1)));

  const wanted = Math.max(MIN_UNANSWERED, UNANSWERED_SHARE * answered.length);
  const draws = Math.ceil(DRAWS_PER_KEPT * wanted);
  const drawn: SampledQuestion[] = [];
  for (let i = 0; i < draws; i++) {
    const question = proposal.draw();
    const { entity, slot, step } = question;
    if (step < from || step > to || answersOf(question).size > 0) continue;
    drawn.push({
      entity,
      slot,
      step,
      known: knownFor(step),
      weight: rate / (draws * proposal.chanceOf(question)),
    });
  }
  return [
    ...answered.map((question) => ({ ...question, known: knownFor(question.step), weight: 1 })),
    ...sift(exercise, drawn, wanted, random),
  ];
}

/**
 * Keeps about `wanted`, the more readily the more the rules expect of them. Questions that look likely then have small
 * weights. A network would learn a few heavy ones by heart, and its chances would be far too high.
 */
function sift({ history, recollection }: Exercise, drawn: SampledQuestion[], wanted: number, random: Random) {
  const timeline = new Timeline(history);
  const sequences = new SequenceTable(recollection.rules);
  const rates = drawn
    .sort((a, b) => a.slot - b.slot)
    .map((question) => {
      const { entity, slot, step, known } = question;
      timeline.known = known;
      sequences.turnTo(predicateOf(slot));
      const { edges, first, last } = timeline.ofEntity(entity).near(centreOf(question), EPISODES_READ);
      let rate = 0;
      for (let place = first; place < last; place++)
        rate +=
          sequences.rates[bodyOf(history.slots[edges[place]], slot, timeline.lagOf(edges[place], step))];
      return Math.min(1, rate);
    });
  const claimOf = (i: number, power: number) => (power === 0 ? 1 : drawn[i].weight * rates[i] ** power);
  const totals = SHARES_BY_POWER.map((_, power) =>
    rates.reduce((sum, _, i) => sum + claimOf(i, power), 1e-9),
  );
  return drawn.flatMap((question, i) => {
    const share = SHARES_BY_POWER.reduce(
      (sum, own, power) => sum + (own * claimOf(i, power)) / totals[power],
      0,
    );
    const chance = Math.min(1, wanted * share);
    return random() < chance ? { ...question, weight: question.weight / chance } : [];
  });
}

function sampleAnswered(exercise: Exercise) {
  const { truth, numbering, from, to, wanted } = exercise;
  const stepsOf = (edge: number) => [
    Math.max(from, truth.starts[edge]),
    Math.min(to, lastAnswered(exercise, edge)),
  ];
  const total = truth.owners.reduce((sum, _, edge) => {
    const [first, last] = stepsOf(edge);
    return sum + Math.max(0, last - first + 1);
  }, 0);
  const rate = Math.min(1, wanted / total);
  const answered = new Map<string, Omit<Question, 'known'>>();
  truth.owners.forEach((entity, edge) => {
    const slot = truth.slots[edge];
    const hash = mix(numbering.hashes[entity], numbering.predicateHashes[slot >> 1] + (slot & 1));
    const [first, last] = stepsOf(edge);
    for (let step = first; step <= last; step++) {
      if (fractionOf(mix(hash, (numbering.firstStep + step) | 0)) < rate)
        answered.set(`${entity} ${slot} ${step}`, { entity, slot, step });
    }
  });
  return { answered: [...answered.values()], rate };
}

/**
 * Draws questions about as often as they look likely to have an answer, which keeps the weights of those that matter
 * small: about the end of some episode, near its time, and often in its own role or one akin to it.
 */
function questionProposal({ history, recollection, from, to, maxHorizon }: Exercise, random: Random) {
  const { owners, slots, starts, slotCount, ofSlots } = history;
  const timeline = new Timeline(history);
  const kin = Array.from({ length: slotCount }, (_, slot) => new Set([slot]));
  for (const { body, head } of maxHorizon > 0 ? [] : sureSequences(recollection.rules, KIN_CONFIDENCE)) {
    kin[body].add(head);
    kin[inverse(body)].add(inverse(head));
  }
  const kinLists = kin.map((heads) => [...heads]);
  const sources = kin.map((): number[] => []);
  kin.forEach((heads, body) => heads.forEach((head) => sources[head].push(body)));
  const lags = REACHES.map((reach) => (maxHorizon > 0 ? [1, Math.max(1, reach)] : [-reach, reach]));
  const pick = <Item>(items: ArrayLike<Item>) => items[randomBelow(items.length, random)];
  const between = (least: number, most: number) => least + randomBelow(most - least + 1, random);

  return {
    draw() {
      const edge = randomBelow(owners.length, random);
      const [least, most] = pick(lags);
      return {
        entity: owners[edge],
        slot: random() < KIN_SHARE ? pick(kinLists[slots[edge]]) : pick(slots),
        step: most === OPEN ? between(from, to) : starts[edge] + between(least, most),
      };
    },
    chanceOf({ entity, slot, step }: Omit<Question, 'known'>): number {
      const reaching = (own: Timeline) =>
        lags.reduce(
          (sum, [least, most]) =>
            sum +
            (most === OPEN
              ? own.length / (to - from + 1)
              : own.count(step - most, step - least) / (most - least + 1)),
          0,
        ) /
        (lags.length * owners.length);
      const byKin = sources[slot].reduce(
        (sum, body) => sum + reaching(timeline.ofRole(entity, body)) / kin[body].size,
        0,
      );
      const slotShare = (ofSlots.ends[slot] - ofSlots.starts[slot]) / owners.length;
      return KIN_SHARE * byKin + (1 - KIN_SHARE) * slotShare * reaching(timeline.ofEntity(entity));
    },
  };
}
