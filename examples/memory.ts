// Learns from the cafés' made-up episodes in a temporary folder, and asks each kind of question over GraphQL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Episode, Fact, Query } from '../schema/types.generated.js';
import { generateCafes } from './cafes.js';

const surmise = fileURLToPath(new URL('../cli/main.js', import.meta.url));
const env = { SURMISE_HOME: mkdtempSync(join(tmpdir(), 'surmise-example-')) };
process.on('exit', () => rmSync(env.SURMISE_HOME, { recursive: true }));

const { episodes, missing } = generateCafes();
const rows = episodes.flatMap(({ subject, predicate, object, start, end }) =>
  typeof object === 'string' ? [subject, predicate, object, start, end].join() : [],
);
const file = join(env.SURMISE_HOME, 'cafes.csv');
writeFileSync(file, ['subject,predicate,object,start,end', ...rows].join('\n'));
for (const command of [['import', file], ['train'], ['scan']])
  execFileSync(process.execPath, [surmise, ...command], { env, stdio: 'pipe' });
const server = spawn(process.execPath, [surmise, 'serve', '--port', '0', '--no-worker'], { env });

const TRIPLE = 'subject { id } predicate { id } object { id }';
const EPISODE = `${TRIPLE} start probability evidence(first: 1) { summary }`;
const words = ({ subject, predicate, object }: Episode | Fact) =>
  `${subject.id} ${predicate.id} ${object?.id}`;

function show(title: string, found: Episode[]): void {
  console.log(title);
  for (const episode of found) {
    console.log(`  ${episode.start}  ${words(episode)}  ${episode.probability?.toFixed(2) ?? 'stored'}`);
    for (const { summary } of episode.evidence ?? []) console.log(`    ${summary}`);
  }
}

try {
  const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')))!;
  const lost = missing.find(({ predicate }) => predicate === 'pays')!;
  const payment = `subject: "${lost.subject}", predicate: "pays", origin: [PREDICTED], first: 1`;
  const query = `{
    episodesAt(time: "${lost.start}", ${payment}) { nodes { ${EPISODE} } }
    whenHeld(object: ${JSON.stringify(lost.object)}, ${payment}) { nodes { ${EPISODE} } }
    nextEpisodes(subject: "cafe3", periods: 7, first: 1) { nodes { ${EPISODE} } }
    moment(time: "2024-02-25") { recall(first: 3) { ${TRIPLE} start probability } similar(first: 2, apart: 3) { start } }
    timelessFacts(subject: "cafe2", predicate: "buysFrom", first: 1) { fact { ${TRIPLE} } probability }
    suggestions(entity: "cafe2", first: 3) { nodes { fact { ${TRIPLE} } probability } }
  }`;
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query }) });
  const { data } = (await response.json()) as { data: Query };

  show(`Whom did ${lost.subject} pay on ${lost.start}? It went unrecorded.`, data.episodesAt.nodes);
  show('When else did it pay them?', data.whenHeld.nodes);
  show('What will cafe3 do next?', data.nextEpisodes.nodes);
  show('What happened on 2024-02-25?', data.moment!.recall);
  console.log(`  Days like it: ${data.moment!.similar.map(({ start }) => start).join(', ')}`);
  const timeless = {
    'Whom does cafe2 still buy from?': data.timelessFacts,
    'Offered to the stewards:': data.suggestions.nodes,
  };
  for (const [title, facts] of Object.entries(timeless)) {
    console.log(title);
    for (const { fact, probability } of facts) console.log(`  ${words(fact)}  ${probability.toFixed(2)}`);
  }
} finally {
  server.kill();
  await once(server, 'close');
}
