import { listEpisodes } from '../knowledge/episodes/timeline.js';
import { countTrends } from '../knowledge/episodes/trends.js';
import { addEpisodes, removeEpisodes } from '../knowledge/episodes/write-episodes.js';
import { fromEnum, toEnum } from './enums.js';
import { statedParts } from './facts.js';
import type { Resolvers } from './resolvers.generated.js';
import { checkSources } from './writes.js';

const ENDS = { OUT: 'subject', IN: 'object' };

export const episodes: Resolvers = {
  Query: {
    episodes: (_, query, context) => listEpisodes(context, query),
    trends: (_, { grain, ...query }, context) => countTrends(context, { ...query, grain: fromEnum(grain) }),
  },
  Mutation: {
    addEpisodes: (_, { episodes }, context) => addEpisodes(context, checkSources(context, episodes)),
    removeEpisodes: (_, { episodes, ...signature }, context) => removeEpisodes(context, episodes, signature),
  },
  Entity: {
    timeline: (id, { direction, ...query }, context) =>
      listEpisodes(context, { ...query, [direction ? ENDS[direction] : 'entity']: id }),
  },
  Episode: statedParts,
  EpisodeConnection: { outcome: async (page) => toEnum(await page.outcome()) },
  Trends: { outcome: async (trends) => toEnum(await trends.outcome()) },
};
