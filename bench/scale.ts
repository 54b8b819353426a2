import { readTriples } from '../cli/read-triples.js';
import type { Evaluation } from '../jobs/evaluate.js';
import { loadCurrentVersion } from '../jobs/model-registry.js';
import { LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { Link } from '../knowledge/inference/predictor.js';
import { distinctLinks, readSnapshot } from '../knowledge/inference/snapshot.js';
import { collectGarbage } from '../ml/compute/collect-garbage.js';
import { defaultTeamSize } from '../ml/compute/team.js';
import { memoryNeeded } from '../ml/training/memory-needed.js';
import { neo4jEnvironment, startNeo4j } from '../scripts/neo4j-server.js';
import { SET, timeTopTens } from './api.js';
import { type Figure, quantile, type Topic } from './figure.js';
import { shareOfExactTopTen } from './scale/exact-top-ten.js';
import { FACTS_PER_ENTITY, savePlantedGraph } from './scale/planted-graph.js';
import { timeServing } from './scale/serving.js';
import { remembered, trainedWithValid } from './trained.js';
import { Workspace } from './workspace.js';

const SIZES = { hundredth: 30_000, tenth: 300_000, full: 3_000_000 };
type Size = keyof typeof SIZES;
const STEPS = ['import', 'train', 'scan', 'serve'] as const;
const MAX_GROWTH = 13;
const MAX_MEGABYTES = 12e9 / 2 ** 20;

/** Takes a graph from its files to a server. */
async function takeSteps(size: Size, workspace: Workspace) {
  const files = await savePlantedGraph(workspace.home, SIZES[size]);
  const facts = distinctLinks(await readTriples(files.test));
  async function run(...args: string[]) {
    const result = await workspace.run(...args);
    console.error(
      `${size}: ${args[0]} took ${result.seconds.toFixed(0)} s and ${result.megabytes.toFixed(0)} MB`,
    );
    return result;
  }
  const steps = {
    import: await run('import', files.facts, '--types', files.types),
    train: await run('train'),
    scan: await run('scan'),
    serve: await timeServing(workspace, facts),
  };
  const evaluation = JSON.parse((await run('evaluate', files.test, '--json')).stdout) as Evaluation;
  return { size, workspace, facts, evaluation, ...steps };
}
type Outcome = Awaited<ReturnType<typeof takeSteps>>;

const onSqlite = remembered((size: Size) => takeSteps(size, new Workspace()));

function figuresOf(outcome: Outcome, title: string): Figure[] {
  const { size, serve, evaluation } = outcome;
  const { mrr, factorsAlone, popularity } = evaluation;
  const maxSeconds = { import: undefined, train: 3600, scan: undefined, serve: 60 };
  const estimate = memoryNeeded(SIZES[size], FACTS_PER_ENTITY * SIZES[size], defaultTeamSize()) / 2 ** 20;
  return [
    ...STEPS.flatMap((step) => [
      { name: `${step}, seconds`, value: outcome[step].seconds, atMost: maxSeconds[step] },
      { name: `${step}, peak MB`, value: outcome[step].megabytes, atMost: Math.floor(MAX_MEGABYTES) },
    ]),
    {
      name: 'the estimate for train and scan, MB',
      value: estimate,
      atLeast: Math.ceil(Math.max(outcome.train.megabytes, outcome.scan.megabytes)),
    },
    { name: 'MRR', value: mrr, note: `factors alone ${factorsAlone.mrr.toFixed(3)}` },
    { name: "MRR over popularity's", value: mrr / popularity.mrr, atLeast: size === 'full' ? 5 : undefined },
    { name: 'top 10 over HTTP, p95 ms', value: serve.p95, note: `median ${serve.median.toFixed(1)}` },
    {
      name: 'the longest wait during a swap, ms',
      value: Math.max(...serve.duringSwap),
      atMost: 1000,
      note: `p95 ${quantile(serve.duringSwap, 0.95).toFixed(0)}; it took ${serve.swapSeconds.toFixed(0)} s`,
    },
  ].map((figure) => ({ ...figure, name: `${title}: ${figure.name}` }));
}

function growthOf(larger: Outcome, smaller: Outcome): Figure[] {
  return STEPS.flatMap((step) =>
    (['seconds', 'megabytes'] as const).map((measure) => ({
      name: `${larger.size} over ${smaller.size}: ${step}, ${measure}`,
      value: larger[step][measure] / smaller[step][measure],
      atMost: MAX_GROWTH,
    })),
  );
}

async function exactnessOf({ size, workspace, facts }: Outcome): Promise<Figure[]> {
  collectGarbage();
  const version = await loadCurrentVersion(workspace.settings.modelsFolder);
  const predictor = await LivePredictor.open(
    version,
    await workspace.withStore((store) => readSnapshot(store)),
  );
  const questionOf = ({ subject, predicate, object }: Link, i: number) =>
    i % 2
      ? { entity: subject, predicate, direction: 'out' as const }
      : { entity: object, predicate, direction: 'in' as const };
  const counts = { nominees: 200, everyone: Math.min(50, 2.4e7 / SIZES[size]) };
  return (['nominees', 'everyone'] as const).map((among) => ({
    name: `${size}: share of the exact top 10 among ${among}`,
    value: shareOfExactTopTen(version, predictor, facts.slice(0, counts[among]).map(questionOf), among),
    atLeast: among === 'nominees' ? 0.95 : undefined,
    note: `${counts[among]} questions`,
  }));
}

const alone = (size: Size) => async () => {
  const outcome = await onSqlite(size);
  return [...figuresOf(outcome, size), ...(await exactnessOf(outcome))];
};

export const scale: Topic = {
  'a hundredth': alone('hundredth'),
  'a tenth': alone('tenth'),
  'full size': alone('full'),

  async growth() {
    const [hundredth, tenth, full] = [
      await onSqlite('hundredth'),
      await onSqlite('tenth'),
      await onSqlite('full'),
    ];
    const usual = await timeTopTens((await trainedWithValid(SET)).workspace);
    return [
      ...growthOf(tenth, hundredth),
      ...growthOf(full, tenth),
      {
        name: 'full over hundredth: MRR',
        value: full.evaluation.mrr / hundredth.evaluation.mrr,
        atLeast: 0.8,
      },
      {
        name: `full over ${SET}: top 10, p95`,
        value: full.serve.p95 / usual.p95,
        atMost: 10,
        note: `${usual.p95.toFixed(1)} ms there`,
      },
    ];
  },

  async 'on Neo4j'() {
    const neo4j = await startNeo4j({ heap: '2g', pageCache: '4g' });
    try {
      const outcome = await takeSteps('tenth', new Workspace(neo4jEnvironment(neo4j.settings)));
      return figuresOf(outcome, 'tenth on Neo4j');
    } finally {
      await neo4j.stop();
    }
  },
};
