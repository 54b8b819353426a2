// The peer of `stored-facts.ts`, as a process of its own. It takes a predicate, and prints its address.
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { startStandaloneServer } from '@apollo/server/standalone';
import { Neo4jGraphQL } from '@neo4j/graphql';
import neo4j from 'neo4j-driver';

const [predicate] = process.argv.slice(2);
const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;

// It finds an entity by the index that Surmise made.
const typeDefs = `type Entity @node {
  id: ID!
  label: String!
  objects: [Entity!]! @relationship(type: "${predicate}", direction: OUT)
  subjects: [Entity!]! @relationship(type: "${predicate}", direction: IN)
}`;

const driver = neo4j.driver(NEO4J_URI!, neo4j.auth.basic(NEO4J_USERNAME!, NEO4J_PASSWORD!), {
  telemetryDisabled: true,
  notificationFilter: { minimumSeverityLevel: 'OFF' },
});
const server = new ApolloServer({
  schema: await new Neo4jGraphQL({ typeDefs, driver }).getSchema(),
  // It would put a hook on every field.
  plugins: [ApolloServerPluginCacheControlDisabled()],
});
const { url } = await startStandaloneServer(server, {
  listen: { host: '127.0.0.1', port: 0 },
  // Naming the database spares a round trip.
  context: () => Promise.resolve({ sessionConfig: { database: 'neo4j', fetchSize: -1 } }),
});
console.log(url);
