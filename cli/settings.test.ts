import { expect, test } from '@jest/globals';
import { resolve } from 'node:path';
import { readSettings } from './settings.js';

test('SQLite in ./.surmise is the default, and an empty variable is unset', () => {
  expect(readSettings({ SURMISE_HOME: '', NEO4J_URI: '' })).toEqual({
    home: resolve('.surmise'),
    modelsFolder: resolve('.surmise/models'),
    store: { kind: 'sqlite', path: resolve('.surmise/graph.db') },
    server: { rateLimit: 30_000, timeLimit: 30, logLevel: 'info' },
  });
});

test('a URI selects Neo4j', () => {
  const uri = 'neo4j+s://example.org';
  expect(readSettings({ NEO4J_URI: uri, NEO4J_PASSWORD: 'secret', NEO4J_DATABASE: 'clinic' }).store).toEqual({
    kind: 'neo4j',
    uri,
    username: 'neo4j',
    password: 'secret',
    database: 'clinic',
  });
});

test('allowed hosts are a list of names', () => {
  const { allowedHosts } = readSettings({ SURMISE_ALLOWED_HOSTS: 'localhost, graph.example.org' });
  expect(allowedHosts).toEqual(['localhost', 'graph.example.org']);
});

test.each([
  [{ SURMISE_ALLOWED_HOSTS: 'https://graph.example.org' }, /^SURMISE_ALLOWED_HOSTS must look like/],
  [{ NEO4J_URI: 'http://localhost:7474', NEO4J_PASSWORD: 'secret' }, /^NEO4J_URI must look like/],
  [{ NEO4J_URI: 'localhost:7687', NEO4J_PASSWORD: 'secret' }, /^NEO4J_URI must look like/],
  [
    { SURMISE_JWT_ISSUER: 'http://login.example', SURMISE_JWT_AUDIENCE: 'a' },
    /^SURMISE_JWT_ISSUER must look like/,
  ],
  [{ SURMISE_JWT_ISSUER: 'https://login.example' }, /set both .* SURMISE_JWT_AUDIENCE/],
  [{ SURMISE_JWT_AUDIENCE: 'surmise' }, /set both SURMISE_JWT_ISSUER/],
  [{ SURMISE_RATE_LIMIT: 'many', SURMISE_TIME_LIMIT: '0' }, /^SURMISE_RATE_LIMIT .*; SURMISE_TIME_LIMIT /],
  [{ NEO4J_URI: 'bolt://localhost' }, /NEO4J_PASSWORD must be set/],
])('%j is refused', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});
