import { parseArgs } from 'node:util';
import { fetchNeo4jJars } from './neo4j-jars.js';
import { neo4jEnvironment, startNeo4j } from './neo4j-server.js';

const { values } = parseArgs({
  options: {
    'fetch-only': { type: 'boolean' },
    'quick-start': { type: 'boolean' },
    heap: { type: 'string' },
  },
});

// A signal's default ending would skip the exit handler that removes the server and its data.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

try {
  fetchNeo4jJars();
  if (!values['fetch-only']) {
    console.error('Starting a throwaway Neo4j…');
    const { settings } = await startNeo4j({ heap: values.heap, quickStart: values['quick-start'] });
    const variables = Object.entries(neo4jEnvironment(settings));
    console.log(variables.map(([name, value]) => `export ${name}=${value}`).join('\n'));
    console.error('Paste those lines into another shell. Ctrl+C stops the server and deletes its data.');
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
