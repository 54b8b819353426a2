import { join } from 'node:path';
import { readObjects } from '../formats/json-lines.js';
import { readScenes } from '../formats/scene-files.js';
import type { Parsed } from '../formats/tables/read-table.js';
import { withRun } from '../jobs/run.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { DetectionsInput } from '../knowledge/perception/check-scene.js';
import { learnScenes } from '../knowledge/perception/learn-scenes.js';
import { perceive } from '../knowledge/perception/perceive.js';
import { randomBelow, seededRandom } from '../ml/compute/random.js';
import { calibrationError, type Forecast, reliabilityOf } from '../ml/evaluate/reliability.js';
import type { Scene } from '../store/scenes.js';
import { folderOf } from './data.js';
import { type Figure, quantile, timed, type Topic } from './figure.js';
import { ask } from './graphql-client.js';
import { asPhrase, asRelationship, exactly, type Found, type Matcher, type Ranking } from './scene-recall.js';
import { ENGINE, Workspace } from './workspace.js';

const DEPTH = 50;
const REQUIRED = 55.5;
const HEADLINE = 'predicates, one a pair';

type Perceiver = (scene: DetectionsInput, perPair: number) => Promise<(Found & { probability: number })[]>;
interface Split {
  train: Scene[];
  test: Scene[];
  /** One for each test scene. */
  detections?: DetectionsInput[];
}

const pathOf = (name: string) => join(folderOf('vrd'), `${name}.jsonl.gz`);

async function recordsOf<Item>(batches: AsyncIterable<Parsed<Item>[]>): Promise<Item[]> {
  const records: Item[] = [];
  for await (const rows of batches) {
    for (const row of rows) {
      if ('problem' in row) throw new Error(`Line ${row.line}: ${row.problem}`);
      records.push(row.record);
    }
  }
  return records;
}

const scenesOf = async (name: string) =>
  (await recordsOf(readScenes(pathOf(name)))).map((scene) => ({ ...scene, id: scene.id ?? '' }));

async function readSplit(name: 'validation' | 'test'): Promise<Split> {
  const all = await scenesOf('train');
  const labelled = (scenes: Scene[]) => scenes.filter(({ regions }) => regions.length > 0);
  if (name === 'validation')
    return { train: labelled(all.filter((_, at) => at % 5)), test: all.filter((_, at) => at % 5 === 0) };
  const detections = await recordsOf(
    readObjects(pathOf('test_detections'), {}, (json) => {
      const found = json.detections as { category: string; box: number[]; score: number }[];
      return [{ regions: found.map(({ category: id, box, score }) => ({ box, classes: [{ id, score }] })) }];
    }),
  );
  return { train: labelled(all), test: await scenesOf('test'), detections };
}

const trueRegions = (scene: Scene): DetectionsInput => ({
  regions: scene.regions.map(({ box, class: id }) => ({ box, classes: [{ id, score: 1 }] })),
});

function truePairs(scene: Scene): DetectionsInput {
  const pairs = scene.relations.map(({ subject, object }) => ({ subject, object, score: 1 }));
  const distinct = [...new Map(pairs.map((pair) => [JSON.stringify(pair), pair])).values()];
  return { ...trueRegions(scene), pairs: distinct, onlyListedPairs: true };
}

async function recalls(perceiver: Perceiver, { train, test, detections }: Split): Promise<Figure[]> {
  const nameOf = ({ regions }: Scene, { subject, predicate, object }: Scene['relations'][number]) =>
    JSON.stringify([regions[subject].class, predicate, regions[object].class]);
  const seen = new Set(train.flatMap((scene) => scene.relations.map((relation) => nameOf(scene, relation))));
  const all = test.map(({ relations }) => relations);
  const unseen = test.map((scene) =>
    scene.relations.filter((relation) => !seen.has(nameOf(scene, relation))),
  );

  async function rank(inputs: DetectionsInput[], perPair: number) {
    const rankings = [];
    for (const input of inputs) rankings.push({ ...input, triples: await perceiver(input, perPair) });
    return rankings;
  }
  const recall = (task: string, match: Matcher, rankings: Ranking[]) =>
    [all, unseen].map((wanted): Figure => {
      const found = test.reduce((sum, scene, at) => sum + match(scene, wanted[at], rankings[at]), 0);
      const name = `Recall@${DEPTH} of ${task}${wanted === unseen ? ', zero-shot' : ''}`;
      return {
        name,
        value: (100 * found) / wanted.flat().length,
        note: `${found} of ${wanted.flat().length}`,
      };
    });

  const open = await rank(test.map(trueRegions), 1);
  const forecasts = open.flatMap(({ regions, triples }, at) =>
    triples.map((triple): Forecast => {
      const isTrue = exactly(test[at], all[at], { regions, triples: [triple] }) > 0;
      return { chance: triple.probability, isTrue, weight: 1 };
    }),
  );
  const detected = detections && (await rank(detections, 1));
  return [
    ...recall(HEADLINE, exactly, await rank(test.map(truePairs), 1)),
    ...recall('predicates, any number a pair', exactly, await rank(test.map(truePairs), DEPTH)),
    ...recall('triples among the true regions', exactly, open),
    { name: 'Calibration error of those', value: calibrationError(reliabilityOf(forecasts)) },
    ...(detected ? recall('phrases', asPhrase, detected) : []),
    ...(detected ? recall('relationships', asRelationship, detected) : []),
  ];
}

/** Trains and perceives in this process, which can leave out what a server cannot. */
async function inProcess(train: Scene[], options: Parameters<typeof learnScenes>[2]): Promise<Perceiver> {
  const trained = await withRun({ engine: ENGINE }, (run) => learnScenes(run, train, options));
  const live = { ...trained, isErased: () => false };
  const knowledge = { inference: { line: () => Promise.resolve(live) } } as unknown as Knowledge;
  return async (scene, perPair) =>
    (await perceive(knowledge, { scene, perPair, first: DEPTH, minProbability: 0 })).nodes;
}

const withoutPrior = (train: Scene[]) => inProcess(train, { factorModel: 'complex', withoutPrior: true });

/** Every region becomes a thing, in training and after. */
async function geometryAlone(train: Scene[]): Promise<Perceiver> {
  const things = train.map((scene) => ({
    ...scene,
    regions: scene.regions.map(({ box }) => ({ box, class: 'thing' })),
  }));
  const perceiver = await withoutPrior(things);
  return (scene, perPair) => {
    const regions = scene.regions.map(({ box, classes }) => ({
      box,
      classes: [{ ...classes[0], id: 'thing' }],
    }));
    return perceiver({ ...scene, regions }, perPair);
  };
}

const PERCEIVE = `query ($scene: DetectionsInput!, $perPair: Int) {
  perceive(scene: $scene, perPair: $perPair, first: ${DEPTH}) {
    nodes { subject { region } predicate object { region } probability }
  }
}`;

let trainedByCommand: Promise<{ workspace: Workspace; figures: Figure[] }> | undefined;

async function overHttp(measure: (perceiver: Perceiver) => Promise<Figure[]>): Promise<Figure[]> {
  const { workspace, figures } = await (trainedByCommand ??= (async () => {
    const workspace = new Workspace();
    const importing = await workspace.run('scenes', 'import', pathOf('train'));
    const training = await workspace.run('train');
    const figures = [
      { name: 'Seconds to import', value: importing.seconds, note: importing.stdout.split(': ')[1].trim() },
      { name: 'Seconds to train', value: training.seconds, note: `${Math.round(training.megabytes)} MB` },
    ];
    return { workspace, figures };
  })());
  const server = await workspace.serve();
  type Data = { perceive: { nodes: Awaited<ReturnType<Perceiver>> } };
  const perceiver: Perceiver = async (scene, perPair) =>
    (await ask<Data>(server.url, PERCEIVE, { scene, perPair })).perceive.nodes;
  return [...figures.splice(0), ...(await measure(perceiver).finally(server.stop))];
}

/** Made-up detections, with classes from the training scenes and scores that fall off within a region. */
async function times(perceiver: Perceiver): Promise<Figure[]> {
  const names = [
    ...new Set((await scenesOf('train')).flatMap(({ regions }) => regions.map((one) => one.class))),
  ];
  const random = seededRandom(1);
  const sizes = [
    { label: '10 regions', regions: 10, classes: 1, repeats: 600 },
    { label: '100 regions of 5 classes', regions: 100, classes: 5, repeats: 30 },
    {
      label: '200 regions of 5 classes that all score 1',
      regions: 200,
      classes: 5,
      repeats: 4,
      isFlat: true,
    },
  ];
  const figures: Figure[] = [];
  for (const { label, regions, classes, repeats, isFlat } of sizes) {
    const milliseconds: number[] = [];
    while (milliseconds.length < repeats) {
      const scene = Array.from({ length: regions }, () => {
        const [left, top, first, best] = [random(), random(), randomBelow(names.length, random), random()];
        return {
          box: [left, top, left + random() / 2, top + random() / 2],
          classes: Array.from({ length: classes }, (_, at) => ({
            id: names[(first + at) % names.length],
            score: isFlat ? 1 : (0.3 + 0.6 * best) * (0.7 - 0.6 * best) ** at,
          })),
        };
      });
      milliseconds.push(1000 * (await timed(() => perceiver({ regions: scene }, 1))).seconds);
    }
    // The first half warms the server up.
    figures.push({
      name: `${label} over HTTP, median ms`,
      value: quantile(milliseconds.slice(repeats / 2), 0.5),
    });
  }
  return figures;
}

const rivals: Record<string, (train: Scene[]) => Promise<Perceiver>> = {
  RESCAL: (train) => inProcess(train, { factorModel: 'rescal' }),
  multiway: (train) => inProcess(train, { factorModel: 'multiway' }),
  DistMult: (train) => inProcess(train, { factorModel: 'distmult' }),
  'geometry alone': geometryAlone,
};

const measuredOn =
  (name: 'validation' | 'test', make: (train: Scene[]) => Promise<Perceiver>) => async () => {
    const split = await readSplit(name);
    return recalls(await make(split.train), split);
  };

export const perception: Topic = {
  'VRD validation, ComplEx': measuredOn('validation', (train) =>
    inProcess(train, { factorModel: 'complex' }),
  ),
  'VRD validation, no prior': measuredOn('validation', withoutPrior),
  'VRD speed': () => overHttp(times),
  async 'VRD test, ComplEx and no prior'() {
    const served = await overHttp(async (perceiver) => recalls(perceiver, await readSplit('test')));
    const bare = await measuredOn('test', withoutPrior)();
    const [withIt, without] = [served, bare].map(
      (figures) => figures.find(({ name }) => name.endsWith(`${HEADLINE}, zero-shot`))!.value,
    );
    return [
      ...served.map((figure) => (figure.name.endsWith(HEADLINE) ? { ...figure, atLeast: REQUIRED } : figure)),
      ...bare.map((figure) => ({ ...figure, name: `No prior: ${figure.name}` })),
      { name: 'Zero-shot recall with the prior over that without', value: withIt / without, atLeast: 1.001 },
    ];
  },
  ...Object.fromEntries(
    Object.entries(rivals).map(([name, make]) => [`VRD test, ${name}`, measuredOn('test', make)]),
  ),
};
