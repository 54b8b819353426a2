import { getDirectiveValues, getNamedType } from 'graphql';
import type { GraphQLField, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { highestRole, type Role } from '../knowledge/access/roles.js';

/**
 * The least role for a field, by the `@needs` on it and on the type that it gives. Without either, a nested field is
 * open to whoever reached it. A root field with no `@needs` of its own is for nobody.
 */
export function neededRole(
  schema: GraphQLSchema,
  parent: GraphQLObjectType,
  field: GraphQLField<unknown, unknown>,
): Role | 'nobody' | undefined {
  const [own, ofResult] = [field, getNamedType(field.type)].map(({ astNode }) => {
    const role = astNode && getDirectiveValues(schema.getDirective('needs')!, astNode)?.role;
    return (role as string | undefined)?.toLowerCase();
  });
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  return roots.includes(parent) && !own ? 'nobody' : highestRole([own, ofResult]);
}
