import { afterAll, beforeAll } from '@jest/globals';
import neo4j, { type Driver, type ProfiledPlan } from 'neo4j-driver';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { parseEnv } from 'node:util';
import type { Neo4jSettings } from '../store/open-store.js';
import { describeIf } from './requirements.js';

export interface TestNeo4j {
  settings(): Neo4jSettings;
  /** Runs a query as any other Cypher tool would. */
  cypher(query: string, parameters?: object): Promise<Record<string, unknown>[]>;
  /** Runs a query, and counts the reads of the database that it took. */
  cost(query: string, parameters?: object): Promise<number>;
  /** Deletes all data, and keeps the schema. */
  empty(): Promise<void>;
}

/** It covers the server's start and the suites ahead of this one. */
const turnTimeoutMs = 900_000;

/** A suite that has the throwaway Neo4j to itself while it runs. Such suites cannot be nested. */
export function describeOnNeo4j(title: string, suite: (server: TestNeo4j) => void): void {
  describeIf('neo4j', title, () => {
    let turn: Socket | undefined;
    let settings: Neo4jSettings;
    let driver: Driver | undefined;

    beforeAll(async () => {
      turn = connect(Number(process.env.SURMISE_TEST_NEO4J_TURNS), '127.0.0.1');
      const printed = String(await once(turn, 'data'));
      const variables = parseEnv(printed) as Record<string, string>;
      if (!variables.NEO4J_URI) throw new Error(`Could not start Neo4j. ${printed}`);
      settings = {
        uri: variables.NEO4J_URI,
        username: variables.NEO4J_USERNAME,
        password: variables.NEO4J_PASSWORD,
      };
      driver = neo4j.driver(settings.uri, neo4j.auth.basic(settings.username, settings.password), {
        disableLosslessIntegers: true,
      });
    }, turnTimeoutMs);

    async function cypher(query: string, parameters?: object) {
      const { records } = await driver!.executeQuery(query, parameters);
      return records.map((record) => record.toObject());
    }

    suite({
      settings: () => settings,
      cypher,
      async cost(query, parameters) {
        const { summary } = await driver!.executeQuery(`CYPHER replan=skip PROFILE ${query}`, parameters);
        return hitsOf(summary.profile as ProfiledPlan);
      },
      empty: async () => void (await cypher('MATCH (n) WHERE NOT n:SurmiseState DETACH DELETE n')),
    });

    afterAll(async () => {
      await driver?.close();
      turn?.destroy();
    });
  });
}

function hitsOf({ dbHits, children }: ProfiledPlan): number {
  return children.reduce((sum, child) => sum + hitsOf(child), dbHits);
}
