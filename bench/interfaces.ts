import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { openSurmise, type Surmise } from '../index.js';
import { linksOf, rowsOf } from './data.js';
import { type Figure, quantile, timed } from './figure.js';
import { MAIN, type Workspace } from './workspace.js';

const SET = 'fb15k-237';
const WARM_UP = 50;
const TIMED = 100;

/** One call about a test fact, as an MCP tool takes it and as the library does. */
function callsFor(
  { subject, predicate, object }: ReturnType<typeof linksOf>[number],
  labelOf: (id: string) => string,
) {
  const text = labelOf(subject);
  const mentions = [{ text }, { text: labelOf(object) }];
  const [x, y] = [{ variable: 'x' }, { variable: 'y' }];
  const where = [
    { subject: { id: subject }, predicate, object: y },
    { subject: x, predicate, object: y },
  ];
  const call = <Input extends object>(
    input: Input,
    direct: (graph: Surmise, input: Input) => Promise<unknown>,
  ) => ({
    input: { ...input } as Record<string, unknown>,
    direct: (graph: Surmise) => direct(graph, input),
  });
  return {
    search: call({ text }, (graph) => graph.search(text)),
    link_mentions: call({ mentions }, (graph) => graph.linkMentions(mentions)),
    facts: call({ subject, predicate }, (graph, query) => graph.facts(query)),
    explain: call({ subject, predicate, object }, (graph, triple) => graph.explain(triple)),
    what_if: call({ entity: subject, assume: [{ predicate, object }], predicate }, (graph, scenario) =>
      graph.whatIf(scenario),
    ),
    ask: call({ target: 'x', where }, (graph, question) => graph.ask(question)),
  };
}

/** The time of each kind of call through the library, and through `surmise mcp` with the SDK's client. */
export async function interfaceFigures(trained: Workspace): Promise<Figure[]> {
  const workspace = trained.copy();
  const entities = rowsOf(SET, 'labels').map(([id, label]) => ({ id, label, types: [] }));
  await workspace.withStore((store) => store.write((transaction) => transaction.describeEntities(entities)));
  const labels = new Map(entities.map(({ id, label }) => [id, label]));
  const facts = linksOf(SET, 'test').slice(0, WARM_UP + TIMED);
  const cases = facts.map((fact) => callsFor(fact, (id) => labels.get(id) ?? id));

  const graph = await openSurmise({ home: workspace.home });
  const client = new Client({ name: 'bench', version: '1' });
  const env = { SURMISE_HOME: workspace.home };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [MAIN, 'mcp'], env }));
  await client.listTools();

  const figures: Figure[] = [];
  for (const name of Object.keys(cases[0]) as (keyof (typeof cases)[0])[]) {
    const times = { library: [] as number[], MCP: [] as number[] };
    for (const { input, direct } of cases.map((calls) => calls[name])) {
      times.library.push((await timed(() => direct(graph))).seconds);
      const { result, seconds } = await timed(() => client.callTool({ name, arguments: input }));
      if (result.isError) throw new Error(JSON.stringify(result.content));
      times.MCP.push(seconds);
    }
    for (const [way, seconds] of Object.entries(times))
      figures.push({
        name: `${name} through ${way}: median ms`,
        value: 1000 * quantile(seconds.slice(WARM_UP), 0.5),
      });
  }
  await Promise.all([client.close(), graph.close()]);
  return figures;
}
