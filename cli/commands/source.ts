import { Command, InvalidArgumentError } from 'commander';
import type { Source } from '../../knowledge/importing/sources.js';
import type { NodeChoice } from '../../store/neo4j/read-foreign-graph.js';

const sources = () => import('../manage-sources.js');

function parseName(name: string): string {
  if (/^[a-z][a-z\d_]{0,39}$/.test(name)) return name;
  throw new InvalidArgumentError('Use up to 40 small letters, digits and underscores, such as crm.');
}

function collectNode(text: string, earlier: NodeChoice[] = []): NodeChoice[] {
  const [, label, key] = /^(.+)=(.+)$/s.exec(text) ?? [];
  if (!key) throw new InvalidArgumentError('Give a label and a property, such as Person=email.');
  return [...earlier, label === '*' ? { key } : { label, key }];
}

export const sourceCommand = new Command('source').description(
  'read other Neo4j graphs, now and before each nightly run',
);

sourceCommand
  .command('add')
  .description('read a graph, and remember how; a source with the same name is replaced')
  .argument('<name>', 'its password is read from SURMISE_SOURCE_<NAME>_PASSWORD', parseName)
  .argument('<uri>', 'such as neo4j://localhost:7687')
  .requiredOption(
    '--node <label=key>',
    'nodes to take, and the property that names them; * is any node',
    collectNode,
  )
  .option('--omit <property>', 'a property to leave out', (name, earlier: string[] = []) => [
    ...earlier,
    name,
  ])
  .option('--bare-ids', 'ids are the keys alone, without "Label:" before them')
  .option('--username <name>', 'the user, who needs only to read', 'neo4j')
  .option('--database <name>', "the database, if not the user's default")
  .action(
    async (
      name: string,
      uri: string,
      options: Partial<Source> & { node: NodeChoice[]; username: string },
    ) => {
      const { node: nodes, omit = [], bareIds = false, username, database } = options;
      await (await sources()).addSource({ name, uri, username, database, nodes, omit, bareIds });
    },
  );

sourceCommand
  .command('sync')
  .description('read every source again')
  .action(async () => (await sources()).syncAll());

sourceCommand
  .command('list')
  .description('show the sources')
  .action(async () => (await sources()).printSources());

sourceCommand
  .command('remove')
  .description('stop reading a source; its facts stay until its import is reverted')
  .argument('<name>')
  .action(async (name: string) => (await sources()).removeSource(name));
