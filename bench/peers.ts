import type { Topic } from './figure.js';
import { storedFactsAgainstNeo4jGraphql } from './peers/stored-facts.js';
import { topTenAgainstPyKeen } from './peers/top-ten.js';
import { trainingAgainstPeers } from './peers/training.js';

export const peers: Topic = {
  ...trainingAgainstPeers,
  'top 10 against PyKEEN': topTenAgainstPyKeen,
  'stored facts against @neo4j/graphql': storedFactsAgainstNeo4jGraphql,
};
