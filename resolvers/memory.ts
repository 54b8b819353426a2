import { checkTriple } from '../knowledge/check-triples.js';
import { listEpisodes } from '../knowledge/episodes/timeline.js';
import { isLink, tripleOf } from '../knowledge/fact.js';
import { episodesAt, nextEpisodes, whenHeld } from '../knowledge/memory/ask-episodes.js';
import { timesOf } from '../knowledge/memory/calendar.js';
import { findEpisodeEvidence } from '../knowledge/memory/episode-evidence.js';
import { findMoment, recallMoment, similarMoments } from '../knowledge/memory/moments.js';
import { listTimelessFacts } from '../knowledge/memory/timeless-facts.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const memory: Resolvers = {
  Query: {
    episodesAt: (_, { origin, ...query }, context) =>
      episodesAt(context, { ...query, origins: origin.map(fromEnum) }),
    whenHeld: (_, { origin, ...query }, context) =>
      whenHeld(context, { ...query, origins: origin.map(fromEnum) }),
    nextEpisodes: (_, { origin, ...query }, context) =>
      nextEpisodes(context, { ...query, origins: origin.map(fromEnum) }),
    moment: async (_, { time }, context) => (await findMoment(context, time)) ?? null,
    timelessFacts: (_, { by, ...query }, context) =>
      listTimelessFacts(context, { ...query, way: by && fromEnum(by) }),
    memory: async (_, __, { inference }) => (await inference.memory?.()) ?? null,
  },
  Episode: {
    evidence: (episode, { first }, context) => findEpisodeEvidence(context, episode, first),
  },
  Suggestion: {
    consolidated: ({ consolidated = false }) => consolidated,
    episodes: async ({ triple }, { first }, context) =>
      isLink(triple) ? (await listEpisodes(context, { ...triple, newestFirst: true, first })).nodes : [],
  },
  Moment: {
    recall: (moment, { first }, context) => recallMoment(context, moment, first),
    similar: (moment, { first, apart }, context) => similarMoments(context, moment, first, apart),
  },
  TimelessFact: {
    fact: (fact, _, context) => checkTriple(context, tripleOf(fact)),
    by: ({ way }) => toEnum(way),
  },
  Memory: {
    grain: ({ calendar }) => toEnum(calendar.grain),
    start: ({ calendar }) => timesOf(calendar, 0).start,
    end: ({ calendar }) => timesOf(calendar, calendar.stepCount - 1).end,
    horizon: ({ memory }) => memory.maxHorizon,
    coverage(live, { predicate }) {
      const number = live.predicateNumbers.get(predicate);
      return number === undefined ? null : live.coverageOf(number);
    },
    fillIn: ({ line }) => line.contents.fillIn,
    forecast: ({ line }) => line.contents.forecast ?? null,
  },
};
