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
    episodes: ({ episodes = 0 }) => episodes,
    revertedEpisodes: ({ revertedEpisodes = 0 }) => revertedEpisodes,
    reverted: ({ facts, revertedFacts, episodes = 0, revertedEpisodes = 0 }) =>
      facts + episodes === 0 && revertedFacts + revertedEpisodes > 0,
  },
  RevertPreview: {
    sample: ({ sample }, { first }) => sample.slice(0, first),
  },
};
