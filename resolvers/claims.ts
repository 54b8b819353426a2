import { checkTriple } from '../knowledge/check-triples.js';
import { assessClaims } from '../knowledge/claims/assess.js';
import { listClaims, listSourceRecords, sourceRecord } from '../knowledge/claims/queues.js';
import { addClaims, withdrawClaims } from '../knowledge/claims/write-claims.js';
import { queueId } from '../knowledge/review/queues.js';
import { parseTriples } from '../knowledge/triple-input.js';
import type { Resolvers } from './resolvers.generated.js';

export const claims: Resolvers = {
  Query: {
    claims: (_, query, context) => listClaims(context, query),
    checkClaims: async (_, { triples }, context) =>
      (await assessClaims(context, parseTriples(triples))).map((assessment) => assessment ?? null),
    sourceRecords: (_, query, context) => listSourceRecords(context, query),
  },
  Mutation: {
    addClaims: (_, { claims }, context) => addClaims(context, claims),
    withdrawClaims: (_, { claims }, context) => withdrawClaims(context, claims),
  },
  Claim: {
    id: queueId,
    fact: ({ triple }, _, context) => checkTriple(context, triple),
    probability: ({ standing, probability }) => (standing === 'open' ? probability : null),
    parts: ({ standing, parts }) => (standing === 'open' ? parts : null),
    reports: ({ triple: { predicate }, reports }, { first }) =>
      reports
        .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
        .slice(0, first)
        .map((report) => ({ ...report, predicate })),
    rivals: (claim, { first }) =>
      claim.field.filter((other) => other !== claim && other.standing !== 'refuted').slice(0, first),
  },
  ClaimReport: {
    record: async ({ source, predicate }, _, context) =>
      (await sourceRecord(context, source, predicate)) ?? null,
  },
};
