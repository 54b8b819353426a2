import { labelOf } from '../knowledge/labels.js';
import { describeEntities, describePredicates } from '../knowledge/write-facts.js';
import type { Context } from './context.js';
import type { Resolvers } from './resolvers.generated.js';

const find = async (id: string, { store }: Context) => (await store.entities([id]))[0];
const ids = (records: { id: string }[]) => records.map(({ id }) => id);

export const entities: Resolvers = {
  Query: {
    entity: async (_, { id }, context) => (await find(id, context))?.id ?? null,
    predicates: async (_, __, { store }) => ids(await store.predicates()),
  },
  Mutation: {
    async describeEntities(_, { entities }, context) {
      await describeEntities(
        context,
        entities.map((entity) => ({ types: [], ...entity })),
      );
      return ids(entities);
    },
    async describePredicates(_, { predicates }, context) {
      await describePredicates(context, predicates);
      return ids(predicates);
    },
  },
  Entity: {
    id: (id) => id,
    label: (id, _, context) => context.knownLabel(id) ?? labelOf(context, id),
    types: async (id, _, context) => (await find(id, context))?.types ?? [],
  },
  Predicate: {
    id: (id) => id,
    label: async (id, _, { store }) =>
      (await store.predicates()).find((predicate) => predicate.id === id)?.label ?? id,
  },
};
