// The questions that the library and the MCP server share.
import { checkTriples } from '../check-triples.js';
import { findEvidence } from '../find-evidence.js';
import { type FactQuery, listFacts } from '../list-facts.js';
import { search as searchIds, type SearchQuery } from '../search/search.js';
import { parseTriples, type TripleInput } from '../triple-input.js';
import { wordRule } from '../word-rule.js';
import { labelEntities, labelFacts, type Reading } from './label.js';
import type { Entity, Explanation, Fact, FactPage } from './records.js';

/** The same as in the GraphQL API. */
export const DEFAULT_FIRST = { results: 10, rules: 3 };

type FirstOptional<Query> = Omit<Query, 'first'> & { first?: number };

export async function search(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...query }: FirstOptional<SearchQuery>,
): Promise<Entity[]> {
  return labelEntities(reading, await searchIds(reading, { ...query, first }));
}

export async function facts(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...query }: FirstOptional<FactQuery>,
): Promise<FactPage> {
  const page = await listFacts(reading, { ...query, first });
  const next = (await page.hasNextPage()) && (await page.endCursor());
  return {
    facts: await labelFacts(reading, page.facts),
    outcome: await page.outcome(),
    ...(next && { next }),
  };
}

export async function check(reading: Reading, triples: readonly TripleInput[]): Promise<Fact[]> {
  return labelFacts(reading, await checkTriples(reading, parseTriples(triples)));
}

export async function explain(
  reading: Reading,
  triple: TripleInput,
  first = DEFAULT_FIRST.rules,
): Promise<Explanation> {
  const [checked] = await checkTriples(reading, parseTriples([triple]));
  const cited = await findEvidence(reading, checked, first);
  const [fact] = await labelFacts(reading, [checked]);
  const evidence = cited.map(async ({ rule, facts }) => ({
    summary: await wordRule(reading, rule),
    hits: rule.hits,
    cases: rule.cases,
    facts: await labelFacts(reading, facts),
  }));
  return { fact, evidence: await Promise.all(evidence) };
}
