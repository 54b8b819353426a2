import {
  listVersions,
  promoteVersion,
  pruneVersions,
  type Registry,
  rollBack,
} from '../jobs/manage-models.js';
import { findRun, listRuns, requestRun } from '../jobs/runs.js';
import { Refusal } from '../knowledge/refusal.js';
import { checkPageSize } from '../knowledge/sizes.js';
import type { Context } from './context.js';
import { toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const model: Resolvers = {
  Query: {
    model: async (_, __, { inference }) => (await inference.current()) ?? null,
    modelVersions: (_, __, context) => listVersions(registryOf(context).modelsFolder),
    trainingRuns: (_, { first }, { store }) => listRuns(store, checkPageSize(first)),
    trainingRun: async (_, { id }, { store }) => (await findRun(store, id)) ?? null,
  },
  Mutation: {
    retrain: (_, __, { store }) => requestRun(store),
    promoteModel: (_, { version }, context) => promoteVersion(registryOf(context), version),
    rollBackModel: (_, { line }, context) => rollBack(registryOf(context), line),
    pruneModels: (_, { keep }, context) => pruneVersions(registryOf(context), keep),
  },
  ModelVersion: {
    state: ({ state }) => toEnum(state),
  },
  TrainingRun: {
    trigger: ({ trigger }) => toEnum(trigger),
    status: ({ status }) => toEnum(status),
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

function registryOf({ store, modelsFolder }: Context): Registry {
  if (modelsFolder === undefined) throw new Refusal('bad-input', 'This server has no models folder.');
  return { store, modelsFolder };
}
