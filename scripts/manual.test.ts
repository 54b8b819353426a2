import { expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sdl } from '../schema/sdl.generated.js';

const chapters = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) => join('docs', name));
const pages = ['README.md', ...chapters].filter((path) => path.endsWith('.md'));

/** The first group of each match, on every page. */
const findAll = (pattern: RegExp) =>
  pages.flatMap((path) =>
    Array.from(readFileSync(path, 'utf8').matchAll(pattern), ([, text]) => ({ path, text })),
  );

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('Every GraphQL example in the manual fits the schema', () => {
  const schema = buildSchema(sdl);
  const examples = findAll(/```graphql\n(.*?)```/gs);
  expect(examples.length).toBeGreaterThan(10);
  const mistakes = examples.flatMap(({ path, text }) =>
    validate(schema, parse(text)).map(({ message }) => `${path}: ${message}`),
  );
  expect(mistakes).toEqual([]);
});

test('Every link in the manual leads to a file, and to a heading if it names one', () => {
  const headings = new Set(findAll(/^#+ (.*)$/gm).map(({ path, text }) => `${path}#${anchorOf(text)}`));
  const links = findAll(/\]\((?!https?:)([^)]+)\)/g);
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(({ path, text }) => {
    const [name, anchor] = text.split('#');
    const target = name ? join(dirname(path), name) : path;
    return anchor ? !headings.has(`${target}#${anchor}`) : !existsSync(target);
  });
  expect(broken).toEqual([]);
});
