import { type Random, randomBelow } from '../compute/random.js';
import { answersOf, degreeOf, forEachGroup, type Graph, inverse } from '../graph/graph.js';
import { type Body, reversed } from './path-trie.js';
import { isOn, isWithinSpread } from './path-walker.js';

/** One fact may use this share of a predicate's steps at most, so that a few hubs cannot use them all. */
const MAX_SHARE_PER_FACT = 1 / 200;
const MIN_FACTS_EXPLAINED = 2;
/** A step is the following of one edge. These cost about as much as so many. */
const STEPS_PER_ROW = 10;
const STEPS_PER_RECORD = 20;

export interface Discovery {
  slot: number;
  /** The entities with an answer for the slot, and for its inverse. */
  holders: [number[], number[]];
  /** Whether a path may take a slot. */
  isStep: (slot: number) => boolean;
  maxLength: number;
  steps: number;
  limit: number;
}

/** A beginning of a body, as a node in a tree of all those seen. */
interface Prefix {
  body: Body;
  children?: Map<number, Prefix>;
  /** The degree-weighted count (Himmelstein and Baranzini, 2015) of its paths that join the ends of a fact. */
  weight: number;
  facts: number;
  lastFact: number;
}

/** The bodies that most often, and most specifically, join the two ends of a sample of the slot's facts. */
export function discoverBodies(graph: Graph, discovery: Discovery, random: Random): Body[] {
  const { slot, holders, isStep, maxLength } = discovery;
  const root: Prefix = { body: [], weight: 0, facts: 0, lastFact: -1 };
  const prefixes: Prefix[] = [];
  const seen = new Set<number>();
  /** The goal's neighbours, each with the last hops that lead from it to the goal. */
  const lastHops = new Map<number, { slot: number; size: number; backSize: number }[]>();
  const isNearGoal = new Uint8Array(graph.entityCount);
  const trail: number[] = [];
  const taken: Body = [];
  let isBackward = false;
  let steps = 0;
  let stepLimit = 0;

  function credit(body: Body, weight: number): void {
    let prefix = root;
    for (const step of body) {
      const children = (prefix.children ??= new Map<number, Prefix>());
      let child = children.get(step);
      if (!child) {
        children.set(step, (child = { body: [...prefix.body, step], weight: 0, facts: 0, lastFact: -1 }));
        prefixes.push(child);
      }
      prefix = child;
    }
    prefix.weight += weight;
    if (prefix.lastFact !== seen.size) prefix.facts++;
    prefix.lastFact = seen.size;
    steps += STEPS_PER_RECORD;
  }

  function search(entity: number, spread: number, backSpread: number, length: number): void {
    if (taken.length === length - 1) {
      for (const hop of lastHops.get(entity) ?? []) {
        if (!isWithinSpread(spread, hop.size) || !isWithinSpread(backSpread, hop.backSize)) continue;
        const body = [...taken, hop.slot];
        credit(isBackward ? reversed(body) : body, (spread * hop.size * backSpread * hop.backSize) ** -0.5);
      }
      return;
    }
    steps += STEPS_PER_ROW;
    const isLastStep = taken.length === length - 2;
    trail.push(entity);
    forEachGroup(graph, entity, (step, size, first) => {
      if (!isWithinSpread(spread, size) || !isStep(step)) return;
      taken.push(step);
      for (let edge = first; edge < first + size && steps++ < stepLimit; edge++) {
        const next = graph.neighbours[edge];
        if ((isLastStep && !isNearGoal[next]) || isOn(trail, next)) continue;
        const backSize = graph.backSizes[edge];
        if (isWithinSpread(backSpread, backSize)) search(next, spread * size, backSpread * backSize, length);
      }
      taken.pop();
    });
    trail.pop();
  }

  function explain(subject: number, object: number): void {
    // The goal's whole neighbourhood is listed, so the goal is the end with the smaller one.
    isBackward = degreeOf(graph, subject) < degreeOf(graph, object);
    const [start, goal] = isBackward ? [object, subject] : [subject, object];
    forEachGroup(graph, goal, (step, backSize, first) => {
      if (!isWithinSpread(1, backSize) || !isStep(step)) return;
      for (let edge = first; edge < first + backSize; edge++) {
        const near = graph.neighbours[edge];
        const hop = { slot: inverse(step), size: graph.backSizes[edge], backSize };
        lastHops.set(near, [...(lastHops.get(near) ?? []), hop]);
        isNearGoal[near] = 1;
        steps += STEPS_PER_RECORD;
      }
    });
    trail.push(goal);
    stepLimit = steps + discovery.steps * MAX_SHARE_PER_FACT;
    for (let length = 1; length <= maxLength; length++) search(start, 1, 1, length);
    trail.pop();
    for (const near of lastHops.keys()) isNearGoal[near] = 0;
    lastHops.clear();
  }

  const maxDraws = 4 * (holders[0].length + holders[1].length);
  for (let draw = 0; draw < maxDraws && steps < discovery.steps; draw++) {
    const side = draw & 1;
    const holder = holders[side][randomBelow(holders[side].length, random)];
    const answers = answersOf(graph, holder, slot ^ side);
    const answer = answers[randomBelow(answers.length, random)];
    const [subject, object] = side ? [answer, holder] : [holder, answer];
    const pair = subject * graph.entityCount + object;
    if (subject === object || seen.has(pair)) continue;
    seen.add(pair);
    explain(subject, object);
  }
  return prefixes
    .filter(({ body, facts }) => facts >= MIN_FACTS_EXPLAINED && !(body.length === 1 && body[0] === slot))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, discovery.limit)
    .map(({ body }) => body);
}
