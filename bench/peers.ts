import { topTenAgainstPyKeen } from './api.js';
import type { Topic } from './figure.js';
import { storedFactsAgainstNeo4jGraphql } from './peers/stored-facts.js';

export const peers: Topic = {
  'top 10 against PyKEEN': topTenAgainstPyKeen,
  'stored facts against @neo4j/graphql': storedFactsAgainstNeo4jGraphql,
};
