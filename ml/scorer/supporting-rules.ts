import { inverse } from '../graph/graph.js';
import { forEachMetRule, headOf } from '../paths/constant-rules.js';
import type { SlotRules } from '../paths/mine-rules.js';
import { confidenceOf } from '../paths/path-rules.js';
import { type Body, bodiesOf } from '../paths/path-trie.js';
import { PathWalker } from '../paths/path-walker.js';
import type { GraphView } from './view.js';

/** A rule that concludes an answer for `slot`. */
export type Rule = { slot: number; hits: number; cases: number } & (
  | { kind: 'path'; body: Body }
  | { kind: 'constant'; conditionSlot: number; conditionNeighbour: number; constant: number }
);

export interface Support {
  rule: Rule;
  /** The edges that match the rule's body. */
  edges: { entity: number; slot: number; neighbour: number }[];
}

/** With one hit, a rule may rest on nothing but the fact that it is cited for. */
const MIN_HITS = 2;

/** A rule is not worth citing if it hardly ever holds, or if another is far surer. */
const MIN_CONFIDENCE = 0.01;
const MIN_SHARE_OF_BEST = 0.2;

const sureness = ({ hits, cases }: Rule) => confidenceOf(hits, cases);
const byConfidence = (a: Rule, b: Rule) => sureness(b) - sureness(a);

/** Gives a function that lists the rules which speak for a link, surest first. No path uses the link itself. */
export function supportFinder(view: GraphView, rules: SlotRules[]) {
  const { graph } = view;
  const walker = new PathWalker(graph);
  return (subject: number, slot: number, object: number): Support[] => {
    const pathRules = pathRulesOf(rules, slot);
    const trails = new Map<number, number[]>();
    // Of several paths, the one shown must not depend on the entities' numbers.
    const hashOf = (trail: number[]) => trail.reduce((sum, entity) => sum + view.hashes[entity], 0);
    walker.walk(rules[slot].paths.trie, subject, object, (rule, trail) => {
      const shown = trails.get(rule);
      if (!shown || hashOf(trail) < hashOf(shown)) trails.set(rule, [...trail]);
    });
    const found: Support[] = [];
    walker.forEachMatch(object, (number) => {
      const rule = pathRules[number];
      const trail = [...trails.get(number)!, object];
      found.push({
        rule,
        edges: rule.body.map((step, i) => ({ entity: trail[i], slot: step, neighbour: trail[i + 1] })),
      });
    });
    for (const [entity, side, constant] of [
      [subject, slot, object],
      [object, inverse(slot), subject],
    ]) {
      const { constants } = rules[side];
      const head = headOf(constants, constant);
      if (head < 0) continue;
      forEachMetRule(graph, entity, constants, head, (number) => {
        const rule = constantRuleAt(rules, side, head, number);
        const edges = [{ entity, slot: rule.conditionSlot, neighbour: rule.conditionNeighbour }];
        if (isTelling(rules, rule, head)) found.push({ rule, edges });
      });
    }
    const ranked = found
      .filter(({ rule }) => rule.hits >= MIN_HITS)
      .sort((a, b) => byConfidence(a.rule, b.rule));
    const floor = ranked.length && sureness(ranked[0].rule) * MIN_SHARE_OF_BEST;
    return ranked.filter(({ rule }) => sureness(rule) >= Math.max(MIN_CONFIDENCE, floor));
  };
}

/** The surest rules for a forward slot, half of them paths where there are enough. */
export function bestRules(rules: SlotRules[], slot: number, limit: number): Rule[] {
  const { constants } = rules[slot];
  const constantRules = Array.from(constants.constants).flatMap((_, head) => {
    let best = constants.firstRules[head];
    const end = constants.firstRules[head + 1];
    const confidence = (rule: number) => confidenceOf(constants.hits[rule], constants.cases[rule]);
    for (let rule = best; rule < end; rule++) if (confidence(rule) > confidence(best)) best = rule;
    const rule = best < end && constantRuleAt(rules, slot, head, best);
    return rule && isTelling(rules, rule, head) ? [rule] : [];
  });
  const top = (list: Rule[], count: number) =>
    list
      .filter(({ hits }) => hits >= MIN_HITS)
      .sort(byConfidence)
      .slice(0, count);
  const paths = top(pathRulesOf(rules, slot), Math.ceil(limit / 2));
  return top([...paths, ...top(constantRules, limit - paths.length)], limit);
}

/** Each with its record from whichever end it has done worse: the other flatters it where one value is usual. */
function pathRulesOf(rules: SlotRules[], slot: number) {
  return bodiesOf(rules[slot].paths.trie).map((body, number) => {
    const [near, far] = [slot, inverse(slot)].map((side) => ({
      kind: 'path' as const,
      slot,
      body,
      hits: rules[side].paths.hits[number],
      cases: rules[side].paths.cases[number],
    }));
    return byConfidence(near, far) > 0 ? near : far;
  });
}

function constantRuleAt(rules: SlotRules[], slot: number, head: number, number: number) {
  const { constants, slots, neighbours, hits, cases } = rules[slot].constants;
  return {
    kind: 'constant' as const,
    slot,
    conditionSlot: slots[number],
    conditionNeighbour: neighbours[number],
    constant: constants[head],
    hits: hits[number],
    cases: cases[number],
  };
}

/** Whether meeting the condition makes the constant likelier than it is anyway. */
function isTelling(rules: SlotRules[], { slot, hits, cases }: Rule, head: number): boolean {
  const { sizes, population } = rules[slot].constants;
  return hits / cases > sizes[head] / population;
}
