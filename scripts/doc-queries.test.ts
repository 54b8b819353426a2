import { expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';
import { readdirSync, readFileSync } from 'node:fs';
import { sdl } from '../schema/sdl.generated.js';

test('Every GraphQL example in the manual fits the schema', () => {
  const schema = buildSchema(sdl);
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const examples = pages
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) =>
      Array.from(readFileSync(path, 'utf8').matchAll(/```graphql\n(.*?)```/gs), ([, text]) => ({
        path,
        text,
      })),
    );
  expect(examples.length).toBeGreaterThan(10);
  const mistakes = examples.flatMap(({ path, text }) =>
    validate(schema, parse(text)).map(({ message }) => `${path}: ${message}`),
  );
  expect(mistakes).toEqual([]);
});
