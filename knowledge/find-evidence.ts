import { isLink, statedFact, type Fact } from './fact.js';
import type { Rule } from './inference/predictor.js';
import type { Knowledge } from './knowledge.js';
import { checkPageSize } from './sizes.js';

export interface CitedEvidence {
  rule: Rule;
  /** The stored and refuted facts that match the rule's body, as the store holds them now. */
  facts: Fact[];
}

/** The best rules that speak for a stored or predicted link. */
export async function findEvidence(
  { store, inference }: Knowledge,
  fact: Fact,
  first: number,
): Promise<CitedEvidence[]> {
  checkPageSize(first);
  if (!isLink(fact) || fact.origin === 'refuted' || fact.origin === 'unknown') return [];
  const predictor = await inference.current();
  const cited = await Promise.all(
    (predictor?.evidence(fact, first) ?? []).map(async ({ rule, statements }) => {
      // The model's graph can lag behind the store, which is the truth.
      const present = (await store.statements(statements)).filter((statement) => statement !== undefined);
      const holds =
        present.length === statements.length &&
        present.some(({ status }) => status === 'refuted') === restsOnRefuted(rule);
      return holds ? [{ rule, facts: present.map(statedFact) }] : [];
    }),
  );
  return cited.flat();
}

function restsOnRefuted(rule: Rule): boolean {
  if (rule.kind === 'path') return rule.steps.some((step) => step.refuted);
  return rule.condition.kind === 'link' && rule.condition.step.refuted;
}
