import { pluralOf, verbOf, words, type Verb } from './english.js';
import type { Condition, Rule } from './inference/predictor.js';
import type { Knowledge } from './knowledge.js';
import { labelOf } from './labels.js';

type Verbs = (predicate: string) => Verb;

/** How many of a rule's cases are looked at, to find what to call them. */
const SAMPLE_SIZE = 25;

/** A rule as one sentence, in the graph's own labels. */
export async function wordRule(knowledge: Knowledge, rule: Rule): Promise<string> {
  const predicates = await knowledge.store.predicates();
  const verbs: Verbs = (id) => verbOf(predicates.find((predicate) => predicate.id === id)?.label ?? id);
  const share = `${rule.hits.toLocaleString('en')} of ${rule.cases.toLocaleString('en')}`;
  const head = verbs(rule.predicate);

  if (rule.kind === 'path') {
    const name = (position: number) => String.fromCharCode('A'.charCodeAt(0) + position);
    const hops = rule.steps.map((step, position) => {
      const [from, to] = step.direction === 'out' ? [position, position + 1] : [position + 1, position];
      return `${name(from)} ${conjugate(verbs(step.predicate), 'singular', step.refuted)} ${name(to)}`;
    });
    const conclusion = `A ${conjugate(head, 'singular')} ${name(hops.length)}`;
    return `In ${share} cases where ${new Intl.ListFormat('en-GB').format(hops)}, ${conclusion}.`;
  }

  const [noun, condition, constant] = await Promise.all([
    nounFor(knowledge, rule.condition),
    wordCondition(knowledge, rule.condition, verbs),
    labelOf(knowledge, rule.constant),
  ]);
  const one = rule.hits === 1;
  const conclusion =
    rule.direction === 'out'
      ? `${conjugate(head, one ? 'singular' : 'plural')} ${constant}`
      : `${one ? 'is one' : 'are ones'} that ${constant} ${stranded(head)}`;
  return `${share} ${noun}${condition} ${conclusion}.`;
}

/** What follows the noun: " with symptom Fever". */
async function wordCondition(knowledge: Knowledge, condition: Condition, verbs: Verbs): Promise<string> {
  const having = (verb: Verb, what: string) =>
    verb.singular === 'has'
      ? ` with${verb.complement} ${what}`
      : ` that ${conjugate(verb, 'plural')} ${what}`;
  switch (condition.kind) {
    case 'type':
      return '';
    case 'value':
      return having(verbs(condition.predicate), `“${condition.text}”`);
    case 'range': {
      const bounds = [
        condition.from && `at least ${condition.from}`,
        condition.to && `below ${condition.to}`,
      ];
      return having(verbs(condition.predicate), bounds.filter(Boolean).join(' and '));
    }
    case 'link': {
      const { predicate, direction, refuted } = condition.step;
      const [verb, label] = [verbs(predicate), await labelOf(knowledge, condition.entity)];
      if (direction === 'in') return ` that ${label} ${stranded(verb, refuted)}`;
      return refuted ? ` that ${conjugate(verb, 'plural', true)} ${label}` : having(verb, label);
    }
  }
}

function conjugate(verb: Verb, number: 'singular' | 'plural', refuted = false): string {
  const denial = `${number === 'singular' ? 'is' : 'are'} known not to ${verb.infinitive}`;
  return (refuted ? denial : verb[number]) + verb.complement;
}

/** The verb of a clause whose object came first: symptoms that Jack "has as symptom". */
function stranded(verb: Verb, refuted = false): string {
  const needsAs = verb.singular === 'has' && verb.complement !== '';
  return conjugate(needsAs ? { ...verb, complement: ` as${verb.complement}` } : verb, 'singular', refuted);
}

/** A declared type that the entities which meet a condition share, in the plural. */
async function nounFor(knowledge: Knowledge, condition: Condition): Promise<string> {
  const type = condition.kind === 'type' ? condition.type : await sharedType(knowledge, condition);
  return type === undefined ? 'entities' : pluralOf(words(await labelOf(knowledge, type)));
}

async function sharedType({ store }: Knowledge, condition: Exclude<Condition, { kind: 'type' }>) {
  const { predicate, direction, refuted } =
    condition.kind === 'link' ? condition.step : { ...condition, direction: 'out', refuted: false };
  const [page] = await store.pages([
    {
      entity: condition.kind === 'link' ? condition.entity : undefined,
      direction: direction === 'out' ? 'in' : 'out',
      predicate,
      status: refuted ? 'refuted' : 'stored',
      limit: SAMPLE_SIZE,
    },
  ]);
  const ids = page.map((fact) => (direction === 'out' ? fact.subject : fact.object));
  const cases = await store.entities(ids.filter((id) => typeof id === 'string'));
  // An entity that was added with no type says nothing against one.
  const typed = cases.map((found) => found?.types ?? []).filter((types) => types.length > 0);
  return typed[0]?.find((type) => typed.every((types) => types.includes(type)));
}
