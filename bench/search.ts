import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import type { Entity, Knowledge } from '../knowledge/knowledge.js';
import { search } from '../knowledge/search/search.js';
import { type Random, randomBelow, seededRandom } from '../ml/compute/random.js';
import { rowsOf } from './data.js';
import { type Figure, mean, quantile, timed } from './figure.js';
import { labelMaker } from './generated-labels.js';
import { Workspace } from './workspace.js';

const SET = 'fb15k-237';
const BATCH = 5000;
const SEARCHES_PER_KIND = 2000;

/** What people search for, given a label. */
const KINDS: Record<string, (label: string, random: Random) => string> = {
  'whole label': (label) => label,
  'start of a label': (label, random) => label.slice(0, 1 + randomBelow(label.length, random)),
  'one typo': withTypo,
};

/** A letter added, a character dropped or replaced by a letter, or two swapped: anywhere, spaces and digits too. */
function withTypo(label: string, random: Random): string {
  const characters = Array.from(label);
  const at = randomBelow(characters.length, random);
  const letter = String.fromCharCode(97 + randomBelow(26, random));
  const edits = [
    characters.toSpliced(randomBelow(characters.length + 1, random), 0, letter),
    characters.toSpliced(at, 1),
    characters.toSpliced(at, 1, letter),
    characters.toSpliced(at, 2, ...characters.slice(at, at + 2).reverse()),
  ];
  const text = edits[randomBelow(edits.length, random)].join('');
  return text.toLowerCase() === label.toLowerCase() ? withTypo(label, random) : text;
}

function withEntities<Result>(batches: Iterable<Entity[]>, work: (knowledge: Knowledge) => Promise<Result>) {
  return new Workspace().withStore(async (store) => {
    for (const batch of batches) await store.write((transaction) => transaction.describeEntities(batch));
    return work({ store, inference: { current: () => Promise.resolve(undefined) } });
  });
}

export function typoFigures(): Promise<Figure[]> {
  const entities = rowsOf(SET, 'labels').map(([id, label]) => ({ id, label, types: [] }));
  const labels = new Map(entities.map(({ id, label }) => [id, label]));
  return withEntities([entities], async (knowledge) => {
    const random = seededRandom(1);
    const [itself, namesake]: number[][] = [[], []];
    for (const { id, label } of entities) {
      const found = await search(knowledge, { text: withTypo(label, random), first: 3 });
      itself.push(Number(found.includes(id)));
      namesake.push(Number(found.some((other) => labels.get(other) === label)));
    }
    return [
      { name: 'Search with one typo: the entity itself in the top 3', value: mean(itself), atLeast: 0.95 },
      { name: 'Search with one typo: any entity with its label in the top 3', value: mean(namesake) },
    ];
  });
}

export async function scaleFigures(largeCount = 1_000_000): Promise<Figure[]> {
  const smallCount = 15_000;
  const [small, large] = [await measureAt(smallCount), await measureAt(largeCount)];
  const at = `at ${largeCount.toLocaleString('en')} labels`;
  const growth = (kind: string): Figure => {
    const [before, after] = [small, large].map(({ times }) => quantile(times[kind], 0.95));
    const note = `${after.toFixed(2)} ms against ${before.toFixed(3)} ms`;
    return { name: `Search p95 ${at} over 15,000: ${kind}`, value: after / before, note };
  };
  return [
    { ...growth('all'), atMost: 10 },
    ...Object.keys(KINDS).map(growth),
    { name: `Slowest search ${at}, ms`, value: Math.max(...large.times.all) },
    { name: `Reading the index ${at}, s`, value: large.seconds },
    { name: 'Longest that this held up other requests, ms', value: large.stall },
    { name: 'Memory of the index, MB', value: large.megabytes },
  ];
}

function measureAt(count: number) {
  const nextLabel = labelMaker(rowsOf(SET, 'labels').map(([, label]) => label));
  const asked: string[] = [];
  function* batches() {
    for (let first = 0; first < count; first += BATCH) {
      const labels = Array.from({ length: BATCH }, nextLabel);
      asked.push(...labels.slice(0, Math.ceil((SEARCHES_PER_KIND * BATCH) / count)));
      yield labels.map((label, at) => ({ id: `Q${first + at}`, label, types: [] }));
    }
  }

  return withEntities(batches(), async (knowledge) => {
    const before = await megabytesInUse();
    const delays = monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
    const { seconds } = await timed(() => search(knowledge, { text: '', first: 1 }));
    delays.disable();
    const megabytes = (await megabytesInUse()) - before;

    const times: Record<string, number[]> = {};
    // The first round warms the compiler, which would otherwise slow the smaller graph alone.
    for (const random of [seededRandom(2), seededRandom(3)])
      for (const [kind, textOf] of Object.entries(KINDS)) {
        times[kind] = [];
        for (const text of asked.map((label) => textOf(label, random)))
          times[kind].push(1000 * (await timed(() => search(knowledge, { text, first: 10 }))).seconds);
      }
    times.all = Object.values(times).flat();
    return { seconds, stall: delays.max / 1e6, megabytes, times };
  });
}

async function megabytesInUse(): Promise<number> {
  collectGarbage();
  // Typed arrays are freed in the background.
  await setTimeout(200);
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
