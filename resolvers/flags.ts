import { checkTriple } from '../knowledge/check-triples.js';
import {
  evidenceAgainst,
  explainFlag,
  replacementsOf,
  rivalOf,
  wordObjection,
} from '../knowledge/review/explain-flag.js';
import { isMuted, setMuted } from '../knowledge/review/muting.js';
import { listPrecision } from '../knowledge/review/precision.js';
import { listFlags, listSuggestions, queueId } from '../knowledge/review/queues.js';
import { named } from './access.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const flags: Resolvers = {
  Query: {
    async flags(_, query, context) {
      const { nodes, pageInfo } = await listFlags(context, { ...query, status: fromEnum(query.status) });
      return { nodes: nodes.map((flag) => explainFlag(context, flag)), pageInfo };
    },
    suggestions: (_, query, context) => listSuggestions(context, query),
    flagPrecision: (_, { predicate }, context) => listPrecision(context, predicate),
  },
  Mutation: {
    async mutePredicate(_, { predicate, muted, ...signature }, context) {
      await setMuted(context, predicate, muted, named(signature));
      return predicate;
    },
  },
  Predicate: {
    muted: (id, _, context) => isMuted(context, id),
  },
  Flag: {
    id: queueId,
    fact: ({ triple }, _, context) => checkTriple(context, triple),
    status: ({ status }) => toEnum(status),
    objection: async ({ doubt }) => toEnum((await doubt()).objection.kind),
    reason: async ({ triple, doubt }, _, context) =>
      wordObjection(context, triple, (await doubt()).objection),
    rival: async (flag, _, context) => (await rivalOf(context, flag)) ?? null,
    evidence: (flag, { first }, context) => evidenceAgainst(context, flag, first),
    suggestions: (flag, { first }, context) => replacementsOf(context, flag, first),
  },
  Suggestion: {
    id: queueId,
    fact: ({ triple }, _, context) => checkTriple(context, triple),
  },
  FlagPrecision: {
    precision: ({ errors, decided }) => errors / decided,
  },
};
