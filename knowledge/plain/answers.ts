// The questions of the library and the MCP server, with their defaults, and labels on their answers.
import { checkTriples } from '../check-triples.js';
import { findEvidence } from '../find-evidence.js';
import { listFacts } from '../list-facts.js';
import { ask as findAnswers } from '../questions/ask.js';
import { similarEntities } from '../questions/similar.js';
import { whatIf as suppose } from '../questions/what-if.js';
import { linkMentions as link } from '../search/link-mentions.js';
import { search as searchIds, type SearchQuery } from '../search/search.js';
import { checkPageSize } from '../sizes.js';
import { parseTriples, type TripleInput } from '../triple-input.js';
import { wordRule } from '../word-rule.js';
import { labelEntities, labelFacts, namer, type Reading, withEntities } from './label.js';
import type * as Plain from './records.js';

/** The same as in the GraphQL API. */
export const DEFAULT_FIRST = { results: 10, episodes: 20, rules: 3, candidates: 5 };

export async function search(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...query }: Omit<SearchQuery, 'first'> & { first?: number },
): Promise<Plain.Entity[]> {
  return labelEntities(reading, await searchIds(reading, { ...query, first }));
}

export async function linkMentions(
  reading: Reading,
  mentions: readonly { text: string; type?: string }[],
  first = DEFAULT_FIRST.candidates,
): Promise<Plain.Mention[]> {
  checkPageSize(first);
  const linked = (await link(reading, mentions)).map(async ({ text, candidates }) => ({
    text,
    candidates: await withEntities(reading, candidates.slice(0, first)),
  }));
  return Promise.all(linked);
}

export async function facts(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...query }: Plain.FactQuery,
): Promise<Plain.FactPage> {
  const page = await listFacts(reading, { ...query, first });
  const next = (await page.hasNextPage()) && (await page.endCursor());
  return {
    facts: await labelFacts(reading, page.facts),
    outcome: await page.outcome(),
    ...(next && { next }),
  };
}

export async function check(reading: Reading, triples: readonly TripleInput[]): Promise<Plain.Fact[]> {
  return labelFacts(reading, await checkTriples(reading, parseTriples(triples)));
}

export async function explain(
  reading: Reading,
  triple: TripleInput,
  first = DEFAULT_FIRST.rules,
): Promise<Plain.Explanation> {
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

export async function ask(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...question }: Plain.Question,
): Promise<Plain.AnswerPage> {
  const { nodes, pageInfo, cutOff, certainCutOff, outcome } = await findAnswers(reading, {
    ...question,
    first,
  });
  const answers = (await withEntities(reading, nodes)).map(async ({ chain, ...answer }) => {
    const facts = await labelFacts(
      reading,
      chain.map(({ fact }) => fact),
    );
    return {
      ...answer,
      chain: chain.map(({ negated }, index) => ({ ...facts[index], ...(negated && { negated }) })),
    };
  });
  const next = pageInfo.hasNextPage && pageInfo.endCursor;
  return { answers: await Promise.all(answers), cutOff, certainCutOff, outcome, ...(next && { next }) };
}

export async function whatIf(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...scenario }: Plain.Scenario,
): Promise<Plain.ScenarioResult> {
  const { nodes, ignored, outcome } = await suppose(reading, { ...scenario, first });
  const named = namer(await reading.store.predicates());
  const predictions = (await withEntities(reading, nodes)).map(
    ({ predicate, entity, probability, before }) => ({
      predicate: named(predicate),
      entity,
      probability,
      ...(before !== undefined && { before }),
    }),
  );
  return { predictions, ignored, outcome };
}

export async function similar(
  reading: Reading,
  { first = DEFAULT_FIRST.results, ...query }: { entity: string; type?: string; first?: number },
): Promise<Plain.Likeness[]> {
  return withEntities(reading, await similarEntities(reading, { ...query, first }));
}
