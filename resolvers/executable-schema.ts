import { assertObjectType, assertScalarType, buildSchema, GraphQLError, valueFromASTUntyped } from 'graphql';
import type { GraphQLSchema } from 'graphql';
import { sdl } from '../schema/sdl.generated.js';
import { access } from './access.js';
import { claims } from './claims.js';
import { decisions } from './decisions.js';
import { entities } from './entities.js';
import { episodes } from './episodes.js';
import { erasure } from './erasure.js';
import { evidence } from './evidence.js';
import { facts } from './facts.js';
import { fills } from './fills.js';
import { flags } from './flags.js';
import { guardFields, type Resolver } from './guard-fields.js';
import { imports } from './imports.js';
import { memory } from './memory.js';
import { model } from './model.js';
import { perception } from './perception.js';
import { questions } from './questions.js';
import { search } from './search.js';
import { verdicts } from './verdicts.js';
import { writes } from './writes.js';

export function executableSchema(): GraphQLSchema {
  const schema = buildSchema(sdl);
  for (const topic of [
    access,
    entities,
    search,
    facts,
    questions,
    writes,
    episodes,
    perception,
    decisions,
    memory,
    evidence,
    flags,
    verdicts,
    imports,
    claims,
    fills,
    erasure,
    model,
  ])
    for (const [type, resolvers] of Object.entries(topic))
      for (const [name, resolve] of Object.entries(resolvers as Record<string, Resolver>)) {
        const field = assertObjectType(schema.getType(type)).getFields()[name];
        const defaults = Object.fromEntries(field.args.map((arg) => [arg.name, arg.defaultValue]));
        // Clients send null for a variable that they did not set, so null means the same as left out.
        const withDefaults: Resolver = (parent, args, context, info) =>
          resolve(parent, withoutNulls(args, { ...defaults }) as object, context, info);
        field.resolve = field.args.length > 0 ? withDefaults : resolve;
      }

  const value = assertScalarType(schema.getType('Value'));
  value.parseValue = parseValue;
  value.parseLiteral = (node) => parseValue(valueFromASTUntyped(node));
  return guardFields(schema);
}

function withoutNulls(input: unknown, into?: Record<string, unknown>): unknown {
  if (Array.isArray(input)) return input.map((item) => withoutNulls(item));
  if (typeof input !== 'object' || input === null) return input;
  const given = into ?? {};
  for (const [name, member] of Object.entries(input))
    if (member !== null && member !== undefined) given[name] = withoutNulls(member);
  return given;
}

function parseValue(value: unknown): unknown {
  if (typeof value === 'object' || value === undefined)
    throw new GraphQLError('A value is a number, a boolean or a string.');
  return value;
}
