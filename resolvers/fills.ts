import { checkTriple } from '../knowledge/check-triples.js';
import { fill, previewFill, tallyFills } from '../knowledge/claims/fill.js';
import { fillOf, listFills } from '../knowledge/claims/queues.js';
import { isUnconfirmed } from '../knowledge/knowledge.js';
import { queueId } from '../knowledge/review/queues.js';
import type { Resolvers } from './resolvers.generated.js';

export const fills: Resolvers = {
  Query: {
    fills: (_, query, context) => listFills(context, query),
    previewFill: (_, options, context) => previewFill(context, options),
  },
  Mutation: {
    fill: (_, { threshold, again, ...signature }, context) => fill(context, { threshold, again }, signature),
  },
  Fact: {
    unconfirmed: isUnconfirmed,
    fill: async (fact, _, context) => (await fillOf(context, fact)) ?? null,
  },
  Fill: {
    id: queueId,
    fact: ({ triple }, _, context) => checkTriple(context, triple),
  },
  FillReport: {
    claims: (report) => tallyFills(report).claims,
    predictions: (report) => tallyFills(report).predictions,
    expectedErrors: (report) => tallyFills(report).expectedErrors,
    sample: ({ fills, batch }, { first }) => fills.slice(0, first).map((one) => ({ ...one, batch })),
  },
};
