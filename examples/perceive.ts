// Learns from made-up scenes in a temporary folder, perceives a new one over GraphQL, and remembers it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Percept, EpisodeConnection } from '../schema/types.generated.js';
import { detections, outings } from './outings.js';

const surmise = fileURLToPath(new URL('../cli/main.js', import.meta.url));
const env = { SURMISE_HOME: mkdtempSync(join(tmpdir(), 'surmise-example-')) };
process.on('exit', () => rmSync(env.SURMISE_HOME, { recursive: true }));

const input = outings()
  .map((scene) => JSON.stringify(scene))
  .join('\n');
execFileSync(process.execPath, [surmise, 'scenes', 'import', '-'], { env, input });
execFileSync(process.execPath, [surmise, 'train'], { env, stdio: 'pipe' });
const server = spawn(process.execPath, [surmise, 'serve', '--port', '0', '--no-worker'], { env });

try {
  const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')))!;
  async function ask<Data>(query: string): Promise<Data> {
    const body = JSON.stringify({ query, variables: { scene: detections } });
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    return ((await response.json()) as { data: Data }).data;
  }

  const { perceive } = await ask<{ perceive: Percept }>(`query ($scene: DetectionsInput!) {
    perceive(scene: $scene, first: 4) {
      nodes { subject { class } predicate object { class } probability timesSeen }
    }
  }`);
  for (const { subject, predicate, object, probability, timesSeen } of perceive.nodes)
    console.log(
      `${probability.toFixed(2)}  ${subject.class} ${predicate} ${object.class}, seen ${timesSeen} times`,
    );

  await ask(`mutation ($scene: DetectionsInput!) {
    rememberScene(scene: $scene, time: "2024-05-04T10:30:00Z", minProbability: 0.5) { episodes { start } }
  }`);
  const { episodes } = await ask<{ episodes: EpisodeConnection }>(
    '{ episodes(subject: "mia") { nodes { start predicate { id } object { id } } } }',
  );
  for (const { start, predicate, object } of episodes.nodes)
    console.log(`${start}  mia ${predicate.id} ${object?.id}`);
} finally {
  server.kill();
  await once(server, 'close');
}
