import {
  astFromValue,
  getNamedType,
  isEnumType,
  isInputObjectType,
  isIntrospectionType,
  isObjectType,
  isSpecifiedScalarType,
  print,
} from 'graphql';
import type { GraphQLArgument, GraphQLField, GraphQLNamedType, GraphQLSchema, GraphQLType } from 'graphql';
import { neededRole } from '../resolvers/needed-role.js';

/** The schema as Markdown: the operations first, then the other types by name. */
export function apiReference(schema: GraphQLSchema): string {
  const roots: GraphQLNamedType[] = [schema.getQueryType()!, schema.getMutationType()!];
  const others = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type) && !roots.includes(type))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return [
    '# API reference',
    'Every type of the GraphQL schema. [The API manual](../api.md) has examples, error codes and limits, and [Security](../operating/security.md) explains the role that a field needs.',
    ...[...roots, ...others].flatMap((type) => [
      `## ${type.name}`,
      type.description ?? '',
      members(schema, type),
    ]),
  ].join('\n\n');
}

function members(schema: GraphQLSchema, type: GraphQLNamedType): string {
  if (isEnumType(type))
    return type
      .getValues()
      .map((value) => `- \`${value.name}\`${described(value)}`)
      .join('\n');
  if (isObjectType(type))
    return Object.values(type.getFields())
      .map((member) => field(member, neededRole(schema, type, member)))
      .join('\n');
  return isInputObjectType(type) ? Object.values(type.getFields()).map(input).join('\n') : '';
}

function field(member: GraphQLField<unknown, unknown>, role?: string): string {
  const needs = role ? `, needs _${role}_` : '';
  const heading = `- **${member.name}**: ${linked(member.type)}${needs}${described(member)}`;
  return [heading, ...member.args.map(input)].join('\n  ');
}

function input(member: GraphQLArgument): string {
  const fallback = astFromValue(member.defaultValue, member.type);
  const type = linked(member.type) + (fallback ? ` = \`${print(fallback)}\`` : '');
  return `- \`${member.name}\`: ${type}${described(member)}`;
}

function linked(type: GraphQLType): string {
  const [code, named] = [`\`${String(type)}\``, getNamedType(type)];
  return isSpecifiedScalarType(named) ? code : `[${code}](#${named.name.toLowerCase()})`;
}

function described({ description }: { description?: string | null }): string {
  return description ? `. ${description.replaceAll('\n', ' ')}` : '';
}
