import { addFacts, refuteFacts, removeFacts } from '../knowledge/write-facts.js';
import type { Resolvers } from './resolvers.generated.js';

export const writes: Resolvers = {
  Mutation: {
    addFacts: (_, { facts }, context) => addFacts(context, facts),
    refuteFacts: (_, { facts, ...options }, context) => refuteFacts(context, facts, options),
    removeFacts: (_, { triples, ...signature }, context) => removeFacts(context, triples, signature),
  },
};
