import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { Denial, hasRole, type Role } from '../knowledge/access/roles.js';
import type { Context } from './context.js';
import { neededRole } from './needed-role.js';

export type Resolver = GraphQLFieldResolver<unknown, Context, object>;

const SHORT_LIST = 50;

/** Puts around every field what no resolver may forget: the caller's role, the caller's name, and taking turns. */
export function guardFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      let resolve: Resolver | undefined = field.resolve;
      if (resolve && type === schema.getMutationType() && field.args.some(({ name }) => name === 'steward'))
        resolve = signed(resolve);
      if (isListType(getNullableType(field.type)) && isObjectType(getNamedType(field.type)))
        resolve = itemByItem(resolve);
      resolve &&= inTurn(resolve);
      const role = neededRole(schema, type, field);
      if (role) resolve = restricted(`${type.name}.${field.name}`, role, resolve);
      // Without a resolver, compiled code would neither call a property that is a function nor await a promise.
      field.resolve = resolve ?? defaultFieldResolver;
    }
  }
  return schema;
}

function restricted(
  field: string,
  role: Role | 'nobody',
  resolve: Resolver = defaultFieldResolver,
): Resolver {
  return (parent, args, context, info) => {
    if (role === 'nobody')
      throw new Denial('FORBIDDEN', `${field} has no access rule, so nobody may use it.`);
    if (!hasRole(context.caller, role))
      throw new Denial('FORBIDDEN', `${field} needs the ${role} role, and yours is ${context.caller.role}.`);
    return resolve(parent, args, context, info);
  };
}

/** A name that a credential proves replaces one that is only claimed. */
function signed(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const { name } = context.caller;
    return resolve(parent, name === undefined ? args : { ...args, steward: name }, context, info);
  };
}

function inTurn(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    context.turns.mustWait
      ? context.turns.next().then(() => resolve(parent, args, context, info))
      : resolve(parent, args, context, info);
}

/** Otherwise all the fields of a long list's items would be visited in one piece. */
function itemByItem(resolve: Resolver = defaultFieldResolver): Resolver {
  return (parent, args, context, info) => {
    const spread = (list: unknown) =>
      Array.isArray(list) && list.length > SHORT_LIST ? list.map((item) => context.turns.next(item)) : list;
    const result = resolve(parent, args, context, info);
    return result instanceof Promise ? result.then(spread) : spread(result);
  };
}
