import type { Fact, FactConnection } from '../../schema/types.generated.js';
import type { TestApi } from './test-api.js';

export const LINE = 'subject { id } predicate { id } object { id } value { text } origin probability';

/** A fact selected by `LINE`, short enough to read in an expectation. */
export function line({ subject, predicate, object, value, origin, probability }: Fact): string {
  return [subject.id, predicate.id, object?.id ?? value?.text, probability ?? origin].join(' ');
}

export const FACTS = `
  query ($subject: ID, $predicate: ID, $object: ID, $origin: [Origin!], $minProbability: Float, $first: Int, $after: String) {
    facts(
      subject: $subject, predicate: $predicate, object: $object
      origin: $origin, minProbability: $minProbability, first: $first, after: $after
    ) { nodes { ${LINE} } outcome pageInfo { hasNextPage endCursor } }
  }`;

export async function factPage(api: TestApi, args: object) {
  const { facts } = await api.ask<{ facts: FactConnection }>(FACTS, args);
  return { lines: facts.nodes.map(line), outcome: facts.outcome, ...facts.pageInfo };
}
