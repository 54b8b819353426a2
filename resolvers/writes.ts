import { addFacts, refuteFacts, removeFacts } from '../knowledge/write-facts.js';
import type { Resolvers } from './resolvers.generated.js';

export const writes: Resolvers = {
  Mutation: {
    addFacts: (_, { facts }, context) => addFacts(context, facts),
    refuteFacts: (_, { facts, replaceStored }, context) => refuteFacts(context, facts, { replaceStored }),
    removeFacts: (_, { triples }, context) => removeFacts(context, triples),
  },
};
