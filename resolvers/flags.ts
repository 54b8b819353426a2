import { checkTriples } from '../knowledge/check-triples.js';
import { flagId, listFlags } from '../knowledge/list-flags.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const flags: Resolvers = {
  Query: {
    flags: (_, query, context) => listFlags(context, { ...query, status: fromEnum(query.status) }),
  },
  FlagConnection: {
    nodes: (page) => page.flags,
    pageInfo: (page) => page,
  },
  Flag: {
    id: flagId,
    fact: async ({ triple }, _, context) => (await checkTriples(context, [triple]))[0],
    status: ({ status }) => toEnum(status),
    suggestions: ({ suggestions }, { first }, context) => checkTriples(context, suggestions.slice(0, first)),
  },
};
