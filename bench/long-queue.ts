import { recordFindings } from '../knowledge/review/record-findings.js';
import { type Figure, quantile, timed } from './figure.js';
import { ask } from './graphql-client.js';
import { Workspace } from './workspace.js';

const FACTS = 1_000_000;
const FACTS_PER_FLAG = 20;
const PAGES = 200;
const PAGE = `query ($after: String) {
  flags(first: 20, after: $after) {
    nodes { errorProbability fact { subject { label } object { label } sources { name } } }
    pageInfo { endCursor }
  }
}`;

/** The flags are made up, because what is timed is the store and the API. */
export async function pageLongQueue(): Promise<Figure[]> {
  const facts = Array.from({ length: FACTS }, (_, i) => ({
    subject: `e${Math.floor(i / 10)}`,
    predicate: `p${i % 10}`,
    object: `e${(i * 7919) % 100_000}`,
  }));
  const doubts = facts
    .filter((_, i) => i % FACTS_PER_FLAG === 0)
    .map((triple, i, all) => ({ triple, errorProbability: 0.9 - i / all.length / 2 }));
  const workspace = await new Workspace().add(facts);
  await workspace.withStore((store) =>
    recordFindings(store, { modelVersion: 'made up', doubts, suggestions: [] }),
  );
  const server = await workspace.serve();
  const milliseconds: number[] = [];
  for (let after: string | undefined; milliseconds.length < PAGES;) {
    const { result, seconds } = await timed(() =>
      ask<{ flags: { pageInfo: { endCursor: string } } }>(server.url, PAGE, { after }),
    );
    after = result.flags.pageInfo.endCursor;
    milliseconds.push(1000 * seconds);
  }
  await server.stop();
  return [
    {
      name: 'A page of 20 of 50,000 flags among a million facts, median ms',
      value: quantile(milliseconds, 0.5),
      atMost: 100,
    },
  ];
}
