import type { Fact } from '../knowledge/fact.js';
import { findEvidence } from '../knowledge/find-evidence.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { listFacts } from '../knowledge/list-facts.js';
import type { Outcome } from '../knowledge/outcome.js';
import { wordRule } from '../knowledge/word-rule.js';
import { percent, table } from './print.js';

const STORED_SHOWN = 1000;

/** A subject's stored objects, then its predicted ones with their best evidence. Throws if there are neither. */
export async function answerTable(
  knowledge: Knowledge,
  subject: string,
  predicate: string,
  first: number,
): Promise<string> {
  const stored = await listFacts(knowledge, { subject, predicate, origins: ['stored'], first: STORED_SHOWN });
  const predicted = await listFacts(knowledge, { subject, predicate, origins: ['predicted'], first });
  const facts = [...stored.facts, ...predicted.facts];
  if (predicted.facts.length === 0) {
    const reason = whyNone(await predicted.outcome(), JSON.stringify(subject), JSON.stringify(predicate));
    if (facts.length === 0) throw new Error(reason);
    console.error(reason);
  }
  if (await stored.hasNextPage()) console.error(`Only the first ${STORED_SHOWN} stored facts are shown`);
  const rows = await Promise.all(facts.map((fact) => rowOf(knowledge, fact)));
  return table([['Object', 'Label', 'Origin', 'Probability', 'Evidence'], ...rows]);
}

async function rowOf(knowledge: Knowledge, fact: Fact): Promise<string[]> {
  const { object, origin, probability } = fact;
  if (typeof object !== 'string') return [object.text, '', origin, '', ''];
  const [entity] = await knowledge.store.entities([object]);
  if (probability === undefined) return [object, entity?.label ?? '', origin, '', ''];
  const [evidence] = await findEvidence(knowledge, fact, 1);
  return [
    object,
    entity?.label ?? '',
    origin,
    percent(probability),
    evidence ? await wordRule(knowledge, evidence.rule) : '',
  ];
}

function whyNone(outcome: Outcome, subject: string, predicate: string): string {
  const reasons: Partial<Record<Outcome, string>> = {
    'unknown-entity': `There is no entity with the id ${subject}`,
    'unknown-predicate': `There is no predicate with the id ${predicate}`,
    'no-model': 'There are no predictions, because there is no model yet. Run "surmise train"',
    'no-facts': `There are no predictions, because ${subject} has no facts to go by`,
    'unlearned-predicate': `There are no predictions, because the model could not learn ${predicate}`,
  };
  return reasons[outcome] ?? `The model has no further answers for ${subject} and ${predicate}`;
}
