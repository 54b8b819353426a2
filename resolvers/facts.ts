import { sourceFor } from '../knowledge/access/roles.js';
import { checkTriples } from '../knowledge/check-triples.js';
import type { Fact } from '../knowledge/fact.js';
import { listFacts } from '../knowledge/list-facts.js';
import { parseTriples } from '../knowledge/triple-input.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

const NUMERIC = ['integer', 'decimal', 'double'];

type Believed = Pick<Fact, 'object' | 'origin' | 'provenance'>;

/** The fields that a fact and an episode have in common. */
export const objectOrValue = {
  object: ({ object }: Pick<Believed, 'object'>) => (typeof object === 'string' ? object : null),
  value: ({ object }: Pick<Believed, 'object'>) => (typeof object === 'string' ? null : object),
};

export const statedParts = {
  ...objectOrValue,
  origin: ({ origin }: Believed) => toEnum(origin),
  sources: ({ provenance = [] }: Believed) => provenance,
};

export const facts: Resolvers = {
  Query: {
    facts: (_, { origin, ...query }, context) =>
      listFacts(context, { ...query, origins: origin.map(fromEnum) }),
    check: (_, { triples }, context) => checkTriples(context, parseTriples(triples)),
  },
  Entity: {
    facts: (id, { direction, origin, ...query }, context) =>
      listFacts(context, {
        ...query,
        ...(direction === 'OUT' ? { subject: id } : { object: id }),
        origins: origin.map(fromEnum),
      }),
  },
  FactConnection: {
    nodes: (page) => page.facts,
    pageInfo: (page) => page,
    outcome: async (page) => toEnum(await page.outcome()),
  },
  Fact: {
    ...statedParts,
    provisional: ({ provisional = false }) => provisional,
    outcome: ({ outcome = 'ok' }) => toEnum(outcome),
    writtenAt: ({ provenance }) => provenance?.at(0)?.writtenAt ?? null,
  },
  Literal: {
    number: ({ text, datatype }) =>
      NUMERIC.includes(datatype) && Number.isFinite(Number(text)) ? Number(text) : null,
  },
  Source: {
    name: ({ source }, _, { caller }) => sourceFor(caller, source),
  },
};
