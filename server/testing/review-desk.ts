import { importFacts } from '../../knowledge/importing/import-facts.js';
import type { Rejection } from '../../knowledge/importing/import-rows.js';
import type { Findings } from '../../knowledge/inference/findings.js';
import { recordFindings } from '../../knowledge/review/record-findings.js';
import { triple } from '../../knowledge/testing/table-predictor.js';
import type { Mutation, Query } from '../../schema/types.generated.js';
import type { Triple } from '../../store/records.js';
import { line, LINE } from './fact-lines.js';
import { seedClinic } from './small-clinic.js';
import type { TestApi } from './test-api.js';

export const asthma = triple('jack', 'hasDisease', 'asthma');
export const measles = triple('jack', 'hasDisease', 'measles');
export const influenza = triple('jack', 'hasDisease', 'influenza');
export const cough = triple('jack', 'hasSymptom', 'cough');
export const blue = triple('jack', 'likes', 'blue');
export const marysFear = triple('mary', 'fears', 'cold');
export const marysFever = triple('mary', 'hasSymptom', 'fever');
export const age = triple('jack', 'age', { text: '34', datatype: 'integer' });

export const findings: Findings = {
  modelVersion: 'v1',
  doubts: [
    { triple: asthma, errorProbability: 0.9 },
    { triple: measles, errorProbability: 0.8 },
    { triple: blue, errorProbability: 0.7 },
    { triple: marysFear, errorProbability: 0.6 },
    { triple: age, errorProbability: 0.5 },
    { triple: marysFever, errorProbability: 0.01 },
  ],
  suggestions: [asthma, influenza, cough].map((link, index) => ({
    ...link,
    probability: [0.9, 0.75, 0.5][index],
    provisional: false,
  })),
};

export const DECIDE = `mutation ($verdicts: [VerdictInput!]!, $steward: String! = "Ann") {
  decide(verdicts: $verdicts, steward: $steward) { id }
}`;
export const UNDO = 'mutation ($ids: [ID!]!) { undo(ids: $ids, steward: "Bob", comment: "A slip") { id } }';

export function tripleInput({ object, ...rest }: Triple) {
  return typeof object === 'string'
    ? { ...rest, object }
    : { ...rest, value: object.text, datatype: object.datatype };
}

export function verdict(kind: string, about: Triple, replacement?: Triple) {
  return { verdict: kind, triple: tripleInput(about), replacement: replacement && tripleInput(replacement) };
}

export type ReviewDesk = Awaited<ReturnType<typeof openReviewDesk>>;

/** The small clinic after a scan, and what a steward does with it. */
export async function openReviewDesk(api: TestApi) {
  await seedClinic(api);
  await recordFindings(api.store, findings);
  const FACT = `${LINE} writtenAt sources { name importId writtenAt } verdict { id }`;
  const FLAGS = 'nodes { id status errorProbability modelVersion fact { sources { name } } }';

  async function queue(field: 'flags' | 'suggestions', args = '') {
    const data = await api.ask<Query>(`{ ${field}(first: 100 ${args}) { nodes { fact { ${LINE} } } } }`);
    return data[field].nodes.map(({ fact }) => fact.object?.id ?? fact.value?.text);
  }

  return {
    /** The objects of a queue's facts. */
    flags: (args?: string) => queue('flags', args),
    suggestions: (args?: string) => queue('suggestions', args),
    decide: async (...verdicts: object[]) =>
      (await api.ask<Mutation>(DECIDE, { verdicts })).decide.map(({ id }) => id),
    undo: (ids: string[]) => api.ask(UNDO, { ids }),
    async check(...triples: Triple[]) {
      const query = `query ($triples: [TripleInput!]!) { check(triples: $triples) { ${LINE} sources { name } } }`;
      const { check } = await api.ask<Query>(query, { triples: triples.map(tripleInput) });
      return check.map((fact) => [line(fact), ...fact.sources.map(({ name }) => name)].join(' '));
    },
    /** Gives the rows that were rejected. */
    async importFile(name: string, facts: Triple[]) {
      const rejected: Rejection[] = [];
      const batches = [facts.map((record, index) => ({ line: index + 1, record }))];
      const origin = { status: 'stored', source: `${name}.tsv`, importId: name } as const;
      await importFacts(api.store, { batches, onRejected: (row) => rejected.push(row) }, origin);
      return rejected;
    },
    /** All that can be seen, but for the audit trail. */
    state: () =>
      api.ask(`{
        facts(origin: [STORED, REFUTED], first: 100) { nodes { ${FACT} } }
        open: flags { ${FLAGS} } unsure: flags(status: UNSURE) { ${FLAGS} } resolved: flags(status: RESOLVED) { ${FLAGS} }
        suggestions { nodes { id probability modelVersion } }
        flagPrecision { predicate { id } week decided errors }
        imports { nodes { id source importedAt facts revertedFacts reverted } }
      }`),
  };
}
