import {
  getNamedType,
  getNullableType,
  getVariableValues,
  getArgumentValues,
  isListType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import type {
  DocumentNode,
  FieldNode,
  GraphQLNamedType,
  GraphQLSchema,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { enforce } from '../knowledge/refusal.js';
import { checkBatchSize, checkPageSize } from '../knowledge/sizes.js';
import { limits } from './limits.js';

/** A field costs one point. Heavier work is priced at about 10 µs a point, so the limit is about 4 seconds. */
const SCORE = 50;
const RANKING = 300;
const RANKING_EVERY_PREDICATE = 20 * RANKING;
const SEARCH = 1000;
const FORECAST = 400;
/** These read the whole graph, but let other requests in as they go. */
const SCAN = 40_000;
const PER_RESULT: Record<string, number> = {
  'Query.check': SCORE,
  'Query.rerank': SCORE,
  'Query.linkMentions': 3 * SEARCH,
  'Mutation.addFacts': 4 * SCORE,
  'Mutation.removeFacts': SCORE,
  'Mutation.addEpisodes': SCORE,
  'Mutation.removeEpisodes': SCORE,
  'Mutation.refuteFacts': SCORE,
  'Mutation.describeEntities': SCORE,
  'Mutation.describePredicates': SCORE,
  'Mutation.decide': SCORE,
  'Mutation.undo': SCORE,
  'Query.checkClaims': 4 * SCORE,
  'Mutation.addClaims': 4 * SCORE,
  'Mutation.addScenes': 2 * SCORE,
  'Mutation.removeScenes': SCORE,
  'Entity.forecasts': FORECAST,
  'Forecast.options': FORECAST,
  'Claim.fact': SCORE,
  'TimelessFact.fact': SCORE,
  'Fill.fact': SCORE,
  'Flag.fact': SCORE,
  'Flag.suggestions': SCORE,
  'Suggestion.fact': SCORE,
  'AuditEntry.fact': SCORE,
  'AuditEntry.replacement': SCORE,
  'Evidence.summary': 20,
  'Rule.summary': 20,
};
const PER_CALL: Record<string, number> = {
  'Fact.evidence': SCORE,
  'Episode.evidence': 2 * SCORE,
  'Suggestion.episodes': SCORE,
  'Query.episodesAt': SCAN / 2,
  'Query.whenHeld': SCAN / 2,
  'Query.nextEpisodes': SCAN / 2,
  'Query.timelessFacts': RANKING_EVERY_PREDICATE,
  'Moment.recall': RANKING_EVERY_PREDICATE,
  'Moment.similar': RANKING,
  'Query.ask': SCAN,
  'Query.whatIf': RANKING_EVERY_PREDICATE,
  'WhatIfAnswer.rules': 2 * SCORE,
  'Entity.similar': RANKING,
  'Query.forecast': FORECAST,
  'Forecast.options': FORECAST,
  'Forecast.similar': FORECAST,
  'Forecast.influences': 20 * FORECAST,
  'Flag.objection': RANKING,
  'Flag.reason': RANKING,
  'Flag.rival': RANKING + SCORE,
  'Flag.evidence': RANKING + 2 * SCORE,
  'Flag.suggestions': RANKING,
  'Query.flags': 5000,
  'Query.suggestions': 5000,
  'Query.auditTrail': 5000,
  'Query.episodes': RANKING,
  'Query.trends': SCAN,
  'Query.perceive': 5 * SCAN,
  'Mutation.rememberScene': 5 * SCAN,
  'Query.scenes': 5000,
  'Query.claims': SCAN,
  'Query.fills': 5000,
  'Query.sourceRecords': 5000,
  'Query.previewFill': 5 * SCAN,
  'Mutation.fill': 5 * SCAN,
  'Mutation.withdrawClaims': 5 * SCAN,
  'Query.search': SEARCH,
  'Query.previewRevert': 5 * SCAN,
  'Mutation.revertImport': 5 * SCAN,
  'Mutation.restoreImport': 5 * SCAN,
  'Mutation.eraseEntities': 5 * SCAN,
};

/** The lengths assumed for lists that no argument bounds. `nodes` is counted by its connection's `first`. */
const USUAL_LENGTH = 3;
const LENGTHS: Record<string, number> = {
  'Entity.vector': 256,
  'Query.flagPrecision': 1000,
  'Query.predicates': 250,
  'Scene.regions': 50,
  'Scene.relations': 50,
  'ModelReport.predicates': 250,
  '__Schema.types': 50,
  '__Type.fields': 10,
};

export interface Operation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables?: Record<string, unknown>;
}

interface Size {
  cost: number;
  depth: number;
  /** With the fragments written out. */
  fields: number;
}

const LONGEST_KEY = 200;

/** Variables with the same key are equally valid and cost the same, since the text in an ID or a String sets no price. */
export function costKey({ operation, variables = {} }: Operation): string | undefined {
  const values = operation.variableDefinitions?.map(({ variable: { name }, type }) => {
    if (!Object.hasOwn(variables, name.value)) return [];
    const value = variables[name.value];
    const named = type.kind === Kind.NON_NULL_TYPE ? type.type : type;
    const isText = named.kind === Kind.NAMED_TYPE && ['ID', 'String'].includes(named.name.value);
    return [isText && typeof value === 'string' ? '' : value];
  });
  const key = JSON.stringify(values ?? []);
  return key.length <= LONGEST_KEY ? key : undefined;
}

/**
 * Refuses a valid operation, before any of it runs, if full pages would make it too large. It has no size if its
 * variables are not valid.
 */
export function checkCost({ schema, document, operation, variables = {} }: Operation): Size | undefined {
  const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables, {
    maxErrors: 1,
  });
  if (!coerced) return undefined;
  const fragments = new Map(
    document.definitions
      .filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, fragment.selectionSet]),
  );
  // Fragments that spread each other would otherwise take exponential time.
  const measured = new Map<SelectionSetNode, Size>();

  function measure(type: GraphQLNamedType | null | undefined, selectionSet?: SelectionSetNode): Size {
    if (!selectionSet) return { cost: 0, depth: 0, fields: 0 };
    const known = measured.get(selectionSet);
    if (known) return known;
    const size = { cost: 0, depth: 0, fields: 0 };
    for (const node of selectionSet.selections) {
      // There are no interfaces or unions, so a fragment is on the type around it.
      const part =
        node.kind === Kind.FIELD
          ? measureField(type, node)
          : measure(
              type,
              node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node.selectionSet,
            );
      size.cost += part.cost;
      size.fields += part.fields;
      size.depth = Math.max(size.depth, part.depth);
    }
    measured.set(selectionSet, size);
    return size;
  }

  function measureField(type: GraphQLNamedType | null | undefined, node: FieldNode): Size {
    const field =
      [SchemaMetaFieldDef, TypeMetaFieldDef].find(({ name }) => name === node.name.value) ??
      (isObjectType(type) ? type.getFields()[node.name.value] : undefined);
    if (!field) return { cost: 1, depth: 1, fields: 1 };
    const given = getArgumentValues(field, node, coerced);
    const args = Object.fromEntries(field.args.map((arg) => [arg.name, given[arg.name] ?? arg.defaultValue]));
    const coordinate = `${type?.name}.${field.name}`;
    const unbounded = isListType(getNullableType(field.type)) && field.name !== 'nodes' ? USUAL_LENGTH : 1;
    const results = askedLength(args) ?? LENGTHS[coordinate] ?? unbounded;
    const inner = measure(getNamedType(field.type), node.selectionSet);
    // `pageInfo` is resolved even on an empty page.
    const cost = Math.max(results, 1) * (1 + inner.cost + (PER_RESULT[coordinate] ?? 0));
    return {
      cost: cost + (PER_CALL[coordinate] ?? rankingPrice(args)),
      depth: inner.depth + 1,
      fields: inner.fields + 1,
    };
  }

  const size = measure(schema.getRootType(operation.operation), operation.selectionSet);
  enforce(limits.depth, size.depth);
  enforce(limits.cost, size.cost);
  return size;
}

/** Every list argument but `origin` is a batch, with one result for each input. */
function askedLength({ first, ...others }: Record<string, unknown>) {
  if (typeof first === 'number') return checkPageSize(first);
  const inputs: unknown[] = Object.values({ ...others, origin: undefined });
  const batch = inputs.find((input) => Array.isArray(input));
  return batch && checkBatchSize(batch.length);
}

function rankingPrice({ origin, predicate }: Record<string, unknown>): number {
  if (!Array.isArray(origin) || !origin.includes('PREDICTED')) return 0;
  return predicate === undefined ? RANKING_EVERY_PREDICATE : RANKING;
}
