import { sourceFor } from '../knowledge/access/roles.js';
import { checkTriples } from '../knowledge/check-triples.js';
import type { Fact } from '../knowledge/fact.js';
import { type FactQuery, listFacts } from '../knowledge/list-facts.js';
import { parseTriples } from '../knowledge/triple-input.js';
import type { Origin } from '../schema/types.generated.js';
import { fromEnum, toEnum } from './enums.js';
import { isBrief } from './is-brief.js';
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

/** Spelled out, because rest and spread are slow, and this runs for each entity of a list. */
function factQuery(args: FactQuery & { origin: Origin[] }, subject?: string, object?: string): FactQuery {
  const { predicate, origin, minProbability, asOf, first, after } = args;
  return { subject, predicate, object, origins: origin.map(fromEnum), minProbability, asOf, first, after };
}

export const facts: Resolvers = {
  Query: {
    facts: (_, args, context, info) =>
      listFacts(context, factQuery(args, args.subject, args.object), isBrief(info)),
    check: (_, { triples }, context) => checkTriples(context, parseTriples(triples)),
  },
  Entity: {
    facts(id, args, context, info) {
      const query = args.direction === 'OUT' ? factQuery(args, id) : factQuery(args, undefined, id);
      return listFacts(context, query, isBrief(info));
    },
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
