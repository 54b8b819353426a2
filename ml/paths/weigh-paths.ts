import { type Random, randomBelow, shuffle } from '../compute/random.js';
import type { GraphEditor } from '../graph/edit-graph.js';
import { answerCount, answersOf, degreeOf, hasEdge, inverse } from '../graph/graph.js';
import type { PathRules } from './path-rules.js';
import { PathWalker } from './path-walker.js';

/** A rule that matches adds one weight outright, and two more as its walks out and home grow likelier. */
export const WEIGHTS_PER_RULE = 3;
const RATE = 0.15;
/** Damps a weight's first steps, so that one fact cannot set it. */
const STARTING_ACCUMULATOR = 0.3;
const MAX_PASSES = 3;
/** Of a question's answers, this share is hidden at a time, and at least one. */
const HIDDEN_SHARE = 0.1;
const MAX_HIDDEN = 8;
/** About this many wrong ends are drawn by the strength of their paths, and half as many evenly. */
const RIVALS = 24;
/** Terms for what an end's degrees say by themselves, so that the rules' weights need not. */
const PRIOR_TERMS = 3;
/** Draws of entities that no path reaches, which hold the zero of the logits in place: half evenly, half by degree. */
const STRAYS = 4;
const MAX_LOGIT = 100;
/** A question costs about as much as following this many edges, before any path is found. */
const STEPS_PER_QUESTION = 200;

/** From 0 to 1, and a half for the chance that is typical of the rule's hits. */
const saturate = (chance: number, typical: number) => chance / (chance + typical);

/** What one matched rule adds to the logit of `near`'s regression. `far` is the same predicate from the other end. */
export function pathLogit(near: PathRules, far: PathRules, rule: number, outward: number, homeward: number) {
  const at = rule * WEIGHTS_PER_RULE;
  return (
    near.weights[at] +
    near.weights[at + 1] * saturate(outward, near.typicalWalks[rule]) +
    near.weights[at + 2] * saturate(homeward, far.typicalWalks[rule])
  );
}

/**
 * Fills in `near.weights`, by a softmax regression (after Lao and Cohen, 2010): hide a few answers of a question, and
 * learn to pick them from the ends of its paths. Counts take each rule by itself; this discounts those that overlap,
 * and sets some against others. It learns from far more facts than the scorer can, as it needs none held out for good.
 */
export function weighPaths(
  editor: GraphEditor,
  slot: number,
  [near, far]: PathRules[],
  holders: number[],
  steps: number,
  random: Random,
): void {
  const { graph } = editor;
  const { entityCount, neighbours } = graph;
  const walker = new PathWalker(graph);
  const ruleWeights = near.weights.length;
  const weights = new Float64Array(ruleWeights + PRIOR_TERMS);
  const accumulators = new Float64Array(weights.length).fill(STARTING_ACCUMULATOR);
  const gradient = new Float64Array(weights.length);
  /** One question's ends, as sparse rows. */
  const terms: number[] = [];
  const values: number[] = [];
  let logit = 0;
  function addTerm(term: number, value: number): void {
    terms.push(term);
    values.push(value);
    logit += weights[term] * value;
  }
  function addRule(rule: number, _: number, outward: number, homeward: number): void {
    addTerm(rule * WEIGHTS_PER_RULE, 1);
    addTerm(rule * WEIGHTS_PER_RULE + 1, saturate(outward, near.typicalWalks[rule]));
    addTerm(rule * WEIGHTS_PER_RULE + 2, saturate(homeward, far.typicalWalks[rule]));
  }

  function learn(entity: number, hidden: number[]): void {
    walker.walk(near.trie, entity);
    const strengths = walker.weigh(near.slopes);
    const total = walker.ends.reduce((sum, end) => sum + strengths[end], 1e-12);
    const rows: { lastTerm: number; odds: number }[] = [];
    terms.length = values.length = 0;
    const describe = (end: number, count: number) => {
      const answers = answerCount(graph, end, inverse(slot));
      logit = 0;
      walker.forEachMatch(end, addRule);
      addTerm(ruleWeights, Math.log1p(answers));
      addTerm(ruleWeights + 1, Number(answers === 0));
      addTerm(ruleWeights + 2, Math.log1p(degreeOf(graph, end)));
      rows.push({ lastTerm: terms.length, odds: count * Math.exp(Math.min(logit, MAX_LOGIT)) });
    };
    for (const end of hidden) describe(end, 1);
    const isWrong = (end: number) => !hidden.includes(end) && !hasEdge(graph, entity, slot, end);
    for (const end of walker.ends) {
      const chance = Math.min(1, RIVALS * (strengths[end] / total + 0.5 / walker.ends.length));
      if (random() < chance && isWrong(end)) describe(end, 1 / chance);
    }
    for (let i = 0; i < STRAYS; i++) {
      const end =
        i & 1 ? randomBelow(entityCount, random) : neighbours[randomBelow(neighbours.length, random)];
      const chance = (1 / entityCount + degreeOf(graph, end) / neighbours.length) / 2;
      if (isWrong(end) && !walker.reaches(end)) describe(end, 1 / (STRAYS * chance));
    }

    const wrongOdds = rows.slice(hidden.length).reduce((sum, { odds }) => sum + odds, 1e-30);
    const pressure = rows.slice(0, hidden.length).reduce((sum, { odds }) => sum + 1 / (odds + wrongOdds), 0);
    let term = 0;
    rows.forEach(({ lastTerm, odds }, i) => {
      const slope = i < hidden.length ? -wrongOdds / (odds + wrongOdds) : odds * pressure;
      for (; term < lastTerm; term++) gradient[terms[term]] += slope * values[term];
    });
    gradient.forEach((slope, at) => {
      if (slope !== 0) weights[at] -= (RATE * slope) / Math.sqrt((accumulators[at] += slope * slope));
    });
    gradient.fill(0);
  }

  const hiddenCount = (answers: number) => Math.min(MAX_HIDDEN, Math.ceil(answers * HIDDEN_SHARE));
  const turns = holders.flatMap((entity) => {
    const answers = answerCount(graph, entity, slot);
    return Array<number>(Math.round(answers / hiddenCount(answers))).fill(entity);
  });
  for (let turn = 0, spent = 0; turn < MAX_PASSES * turns.length && spent < steps; turn++) {
    if (turn % turns.length === 0) shuffle(turns, random);
    const entity = turns[turn % turns.length];
    const answers = answersOf(graph, entity, slot);
    const drawn = Array.from({ length: hiddenCount(answers.length) }, () =>
      randomBelow(answers.length, random),
    );
    const hidden = [...new Set(drawn)].map((place) => answers[place]);
    for (const answer of hidden) editor.remove(entity, slot, answer);
    learn(entity, hidden);
    for (const answer of hidden) editor.add(entity, slot, answer);
    spent += STEPS_PER_QUESTION + 2 * walker.pathCount + terms.length;
    for (const answer of hidden) spent += answers.length + answerCount(graph, answer, inverse(slot));
  }
  near.weights.set(weights.subarray(0, ruleWeights));
}
