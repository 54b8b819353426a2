import { expect, test } from '@jest/globals';
import { buildSchema, graphql, type GraphQLSchema } from 'graphql';
import { sdl } from '../schema/sdl.generated.js';
import { guardFields } from './guard-fields.js';
import { neededRole } from './needed-role.js';

const rootFields = (schema: GraphQLSchema) =>
  [schema.getQueryType()!, schema.getMutationType()!].flatMap((type) =>
    Object.values(type.getFields()).map((field) => [
      `${type.name}.${field.name}`,
      neededRole(schema, type, field),
    ]),
  );

test('every query and mutation has an access rule, and no mutation is for readers', () => {
  const fields = rootFields(buildSchema(sdl));
  expect(fields).toContainEqual(['Query.auditTrail', 'steward']);
  expect(fields.filter(([, role]) => role === 'nobody')).toEqual([]);
  expect(fields.filter(([name, role]) => name!.startsWith('Mutation.') && role === 'reader')).toEqual([]);
});

test('a field with no rule is refused even to an admin', async () => {
  const schema = guardFields(buildSchema(`${sdl} extend type Query { forgotten: String }`));
  expect(rootFields(schema)).toContainEqual(['Query.forgotten', 'nobody']);
  const { data, errors } = await graphql({
    schema,
    source: '{ forgotten }',
    rootValue: { forgotten: 'a secret' },
    contextValue: { caller: { role: 'admin' } },
  });
  expect(data).toEqual({ forgotten: null });
  expect(errors?.[0].message).toBe('Query.forgotten has no access rule, so nobody may use it.');
});
