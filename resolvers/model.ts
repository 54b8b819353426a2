import { toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const model: Resolvers = {
  Query: {
    model: async (_, __, { inference }) => (await inference.current()) ?? null,
  },
  ModelReport: {
    predicates: ({ predicates }, { predicate }) =>
      predicates.filter((report) => predicate === undefined || report.predicate === predicate),
  },
  PredicateReport: {
    rules: ({ rules }, { first }) => rules.slice(0, first),
  },
  Twin: {
    kind: ({ kind }) => toEnum(kind),
  },
};
