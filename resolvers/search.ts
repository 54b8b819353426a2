import { aliasesOf } from '../knowledge/search/aliases.js';
import { linkMentions } from '../knowledge/search/link-mentions.js';
import { search as searchEntities } from '../knowledge/search/search.js';
import type { Resolvers } from './resolvers.generated.js';

export const search: Resolvers = {
  Query: {
    search: (_, query, context) => searchEntities(context, query),
    linkMentions: (_, { mentions }, context) => linkMentions(context, mentions),
  },
  Entity: {
    aliases: (id, _, context) => aliasesOf(context, id),
  },
  Mention: {
    entity: ({ candidates }) => candidates.at(0)?.entity ?? null,
    candidates: ({ candidates }, { first }) => candidates.slice(0, first),
  },
};
