import { eraseEntities } from '../knowledge/erase-entities.js';
import type { Resolvers } from './resolvers.generated.js';

export const erasure: Resolvers = {
  Mutation: {
    eraseEntities: (_, { ids, ...signature }, context) => eraseEntities(context, ids, signature),
  },
};
