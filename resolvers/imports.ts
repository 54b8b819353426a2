import { listImports, previewRevert, restoreImport, revertImport } from '../knowledge/review/imports.js';
import { named } from './access.js';
import type { Resolvers } from './resolvers.generated.js';

export const imports: Resolvers = {
  Query: {
    imports: (_, paging, context) => listImports(context, paging),
    previewRevert: (_, { id }, context) => previewRevert(context, id),
  },
  Mutation: {
    revertImport: (_, { id, ...signature }, context) => revertImport(context, id, named(signature)),
    restoreImport: (_, { id, ...signature }, context) => restoreImport(context, id, named(signature)),
  },
  Import: {
    reverted: ({ facts, revertedFacts }) => facts === 0 && revertedFacts > 0,
  },
  RevertPreview: {
    sample: ({ sample }, { first }) => sample.slice(0, first),
  },
};
