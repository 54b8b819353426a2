import { ask } from '../knowledge/questions/ask.js';
import { rerank } from '../knowledge/questions/rerank.js';
import { similarEntities, vectorOf } from '../knowledge/questions/similar.js';
import { whatIf } from '../knowledge/questions/what-if.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const questions: Resolvers = {
  Query: {
    ask: (_, question, context) => ask(context, question),
    whatIf: (_, { assume, direction, ...question }, context) =>
      whatIf(context, {
        ...question,
        direction: fromEnum(direction),
        assume: assume.map(({ direction = 'OUT', truth = 'TRUE', ...fact }) => ({
          ...fact,
          direction: fromEnum(direction),
          truth: fromEnum(truth),
        })),
      }),
    rerank: (_, reranking, context) => rerank(context, reranking),
  },
  Entity: {
    similar: (entity, query, context) => similarEntities(context, { ...query, entity }),
    vector: async (entity, _, context) => (await vectorOf(context, entity)) ?? null,
  },
  AnswerConnection: {
    outcome: ({ outcome }) => toEnum(outcome),
  },
  WhatIf: {
    outcome: ({ outcome }) => toEnum(outcome),
  },
  WhatIfAnswer: {
    rules: (answer, { first }) => answer.rules(first),
  },
};
