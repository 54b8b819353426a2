import { isForward, predicateOf } from '../../ml/graph/graph.js';
import type { Rule as NumberedRule } from '../../ml/scorer/supporting-rules.js';
import type { Condition, Rule, Step } from './predictor.js';
import type { Vocabulary } from './vocabulary.js';

export function nameRule(vocabulary: Vocabulary, rule: NumberedRule): Rule {
  const { predicate, direction } = nameStep(vocabulary, rule.slot);
  const record = { predicate, hits: rule.hits, cases: rule.cases };
  if (rule.kind === 'path')
    return { ...record, kind: 'path', steps: rule.body.map((slot) => nameStep(vocabulary, slot)) };
  const node = vocabulary.node(rule.conditionNeighbour);
  const condition: Condition =
    node.kind === 'entity'
      ? { kind: 'link', step: nameStep(vocabulary, rule.conditionSlot), entity: node.id }
      : node;
  return { ...record, kind: 'constant', condition, direction, constant: vocabulary.idOf(rule.constant) };
}

/** Of a link or its refutation. */
export function nameStep(vocabulary: Vocabulary, slot: number): Step {
  return { ...vocabulary.linkOf(predicateOf(slot)), direction: isForward(slot) ? 'out' : 'in' };
}
