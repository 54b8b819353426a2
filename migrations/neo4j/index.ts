import { graph } from './001-graph.js';

/**
 * Lists of Cypher statements, in order. Add to the end; never edit one that has been released. Neo4j cannot change
 * schema and data in one transaction, so each statement runs alone and must be safe to run twice.
 */
export const neo4jMigrations: readonly (readonly string[])[] = [graph];
