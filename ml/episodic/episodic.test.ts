import { describe, expect, test } from '@jest/globals';
import { Arena } from '../compute/arena.js';
import { mix, randomBelow, randomize, seededRandom, shuffle } from '../compute/random.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import { randomFactors } from '../factors/factors.js';
import { inverse } from '../graph/graph.js';
import { randomTriples } from '../testing/random-graph.js';
import { HistoryEditor, type NumberedEpisode } from './edit-history.js';
import { type Episodes, episodesUpTo, type Numbering, OPEN } from './episodes.js';
import { answerFinder, isMeasured } from './exercise.js';
import { buildHistory, type History } from './history.js';
import type { Question, Recollection } from './question.js';
import { EpisodeReasoner } from './reasoner.js';
import { sampleQuestions } from './sample-questions.js';
import { bandOf, bodyOf, lagsOf, MAX_LAG, mineTimeRules, rhythmOf, SequenceTable } from './time-rules.js';
import { holdOut, practiseForecasts } from './train-memory.js';

const [ENTITIES, PREDICATES, STEPS] = [24, 3, 40];
const numbering = (): Numbering => ({
  hashes: new Int32Array(ENTITIES).map((_, i) => mix(i, 2)),
  predicateHashes: new Int32Array(PREDICATES).map((_, i) => mix(i, 1)),
  stepCount: STEPS,
  firstStep: 0,
});
function episodesOf(rows: readonly (readonly number[])[]): Episodes {
  const [subjects, predicates, objects, starts, ends] = [0, 1, 2, 3, 4].map((column) =>
    sharedIntegers(rows.map((row) => row[column] ?? row[3])),
  );
  return { subjects, predicates, objects, starts, ends };
}

const historyOf = (rows: number[][]) => buildHistory(numbering(), episodesOf(rows));

/** Instants, intervals and open intervals, with hubs, loops and repeats. */
function randomEpisodes(seed: number, count = 900): NumberedEpisode[] {
  const random = seededRandom(seed, 7);
  return randomTriples(seed, count, ENTITIES, PREDICATES).map(([subject, predicate, object]) => {
    const start = randomBelow(STEPS, random);
    const end = [OPEN, start + randomBelow(9, random)][randomBelow(12, random)] ?? start;
    return [subject, predicate, object, start, end];
  });
}

const arena = new Arena();
function recollectionOf(history: History): Recollection {
  const shape = { entityCount: ENTITIES, slotCount: 2 * PREDICATES, timeCount: STEPS + 1, dimensions: 16 };
  const factors = randomFactors(arena, { model: 'timed', ...shape }, 1);
  for (const table of [factors.entities, ...factors.tables])
    randomize(arena.floats(table), 0.5, seededRandom(table.rows));
  const vectors = {
    factors,
    isTrained: new Uint8Array(ENTITIES).fill(1),
    pool: new Int32Array(ENTITIES).map((_, i) => i),
  };
  return { stepCount: STEPS, rules: mineTimeRules(history, STEPS, seededRandom(1)), vectors };
}

/** All that a scorer is shown for each entity's questions about one step. */
function everythingSeen(
  recollection: Recollection,
  history: History,
  vantage: Pick<Question, 'step' | 'known'>,
) {
  const reasoner = new EpisodeReasoner(arena, recollection, history);
  return Array.from({ length: ENTITIES }, (_, entity) => {
    reasoner.consider({ ...vantage, entity, slot: entity % (2 * PREDICATES) });
    const nominees = [...reasoner.nominate()];
    return `${nominees.join(' ')} ${arena.floats(reasoner.describe(nominees.map(([answer]) => answer))).join()}`;
  });
}

describe.each([1, 2])('With random episodes of seed %i', (seed) => {
  const rows = randomEpisodes(seed);
  const history = historyOf(rows);
  const recollection = recollectionOf(history);

  test('a forecast sees nothing of the future: no episode, no end of an interval, and no vector', () => {
    const known = 25;
    const past = rows.filter(([, , , start]) => start <= known);
    const otherFuture = [
      ...past.map(([s, p, o, start, end]) => [s, p, o, start, end > known ? known + 1 + (end % 5) : end]),
      ...randomEpisodes(seed + 10).filter(([, , , start]) => start > known),
    ];
    // Intervals that differ only after `known` would otherwise be one episode in one history and two in the other.
    const distinct = (some: number[][]) => [
      ...new Map(some.map((row) => [row.slice(0, 4).join(), row])).values(),
    ];
    const [one, other] = [rows, otherFuture].map((some) => historyOf(distinct(some)));
    const withoutVectors = { ...recollection, vectors: undefined };
    for (const step of [known + 1, known + 6]) {
      expect(everythingSeen(withoutVectors, other, { step, known })).toEqual(
        everythingSeen(recollection, one, { step, known }),
      );
    }
    const later = { step: known + 2, known: known + 1 };
    expect(everythingSeen(recollection, other, later)).not.toEqual(everythingSeen(recollection, one, later));
  });

  test('forecasts are practised with rules that were counted before the first of them', () => {
    const episodes = episodesOf(rows);
    const {
      from,
      recollection: { rules },
    } = practiseForecasts({ ...numbering(), episodes }, history, 1)!;
    const changed = rows.map(([s, p, o, start, end]) =>
      start < from ? [s, p, o, start, end] : [o, (p + 1) % PREDICATES, s, start, start],
    );
    const other = practiseForecasts(
      { ...numbering(), episodes: episodesOf(changed) },
      historyOf(changed),
      1,
    )!;
    expect(other.recollection).toEqual({ stepCount: STEPS, rules });
    expect(Math.max(...episodesUpTo(episodes, from - 1).ends.filter((end) => end < OPEN))).toBeLessThan(from);
  });

  test.each([OPEN, 17])(
    'an episode has the same features from both of its ends, knowing up to step %i',
    (known) => {
      const reasoner = new EpisodeReasoner(arena, recollection, history);
      const rowOf = (entity: number, slot: number, answer: number) => {
        reasoner.consider({ entity, slot, step: 20, known });
        return arena.floats(reasoner.describe([answer])).slice();
      };
      for (const [subject, predicate, object] of randomTriples(seed + 5, 60, ENTITIES, PREDICATES)) {
        const [forward, back] = [
          rowOf(subject, 2 * predicate, object),
          rowOf(object, inverse(2 * predicate), subject),
        ];
        expect(Math.max(...forward.map((value, i) => Math.abs(value - back[i])))).toBeLessThan(1e-4);
      }
    },
  );

  test('edits in any order leave a history that answers like one built afresh', () => {
    const start = rows.slice(0, 300);
    const edited = historyOf(start);
    const editor = new HistoryEditor(edited, numbering());
    const passing = randomEpisodes(seed + 20, 100);
    for (const row of passing) editor.set(row, true);
    for (const row of passing) editor.set(row, false);
    for (const row of shuffle([...rows], seededRandom(seed))) editor.set(row, true);
    const vantage = { step: 20, known: OPEN };
    expect(everythingSeen(recollection, edited, vantage)).toEqual(
      everythingSeen(recollection, history, vantage),
    );
  });

  test("a sample's weights add up to the number of all questions", () => {
    const { exercise } = holdOut({ ...numbering(), episodes: episodesOf(rows) }, 0, 0.1, Infinity, seed);
    const questions = sampleQuestions(exercise, seededRandom(seed));
    const answersOf = answerFinder(exercise);
    expect(questions.some((question) => answersOf(question).size > 0)).toBe(true);
    const total = questions.reduce((sum, { weight }) => sum + weight, 0);
    expect(total / (ENTITIES * 2 * PREDICATES * STEPS)).toBeCloseTo(1, 1);
  });
});

test('With one predicate and few steps, some questions are measured and most are learned from, whatever the dates', () => {
  const episodes = episodesOf(randomEpisodes(1).map(([s, , o, start]) => [s, 0, o, start % 4]));
  const few = { ...numbering(), predicateHashes: Int32Array.of(1), stepCount: 4, episodes };
  for (let firstStep = 0; firstStep < 20; firstStep++) {
    const { exercise } = holdOut({ ...few, firstStep }, 0, 0.1, Infinity, 1);
    const measured = Array.from({ length: 4 * ENTITIES }, (_, i) => ({
      entity: i >> 2,
      slot: 0,
      step: i % 4,
      known: OPEN,
    })).filter((question) => isMeasured(exercise, question));
    expect(measured.length).toBeGreaterThan(0);
    expect(measured.length).toBeLessThan(2 * ENTITIES);
  }
});

test('Each lag lies in its band', () => {
  for (let lag = -MAX_LAG; lag <= MAX_LAG; lag++) {
    const [nearest, furthest] = lagsOf(bandOf(lag));
    expect((lag - nearest) * (lag - furthest)).toBeLessThanOrEqual(0);
  }
});

test('Rules count what follows, in which direction and how soon, and the gaps between repeats', () => {
  const [ORDERS, DELIVERS] = [0, 1];
  const rows = [1, 2, 3].flatMap((buyer) => [
    ...[0, 10, 20, 39].map((step) => [buyer, ORDERS, 0, step]),
    ...[2, 13].map((step) => [0, DELIVERS, buyer, step]),
  ]);
  const rules = mineTimeRules(historyOf(rows), STEPS, seededRandom(1));
  const sequences = new SequenceTable(rules);
  sequences.turnTo(DELIVERS);
  const countsOf = (slot: number, lag: number) => {
    const body = bodyOf(slot, 2 * DELIVERS, lag);
    return [sequences.hits[body], rules.cases[body]];
  };
  // The last orders have no steps after them, so they are no cases.
  expect(countsOf(inverse(2 * ORDERS), 2)).toEqual([6, 9]);
  expect(countsOf(inverse(2 * ORDERS), -2)[0]).toBe(0);
  expect(countsOf(2 * ORDERS, 2)[0]).toBe(0);
  expect(rhythmOf(rules, ORDERS, 10)).toEqual({ hits: 6, cases: 9 });
  expect(rhythmOf(rules, ORDERS, 19)).toEqual({ hits: 3, cases: 3 });
});
