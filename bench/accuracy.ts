import { cp } from 'node:fs/promises';
import { openKnowledge } from '../cli/open-knowledge.js';
import { evaluate } from '../jobs/evaluate.js';
import type { ModelReport } from '../knowledge/inference/model-report.js';
import type { Link } from '../knowledge/inference/predictor.js';
import { calibrationError, reliabilityOf } from '../ml/evaluate/reliability.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { linksOf } from './data.js';
import { type Figure, mean, type Topic } from './figure.js';
import { phenopackets } from './phenopackets.js';
import { evaluateIn, trainedFactors, trainedWithAblation, trainedWithValid } from './trained.js';
import { calibrationAgainstTruth } from './truth.js';
import { Workspace } from './workspace.js';

const REQUIRED_MRR = {
  'fb15k-237': 0.41,
  wn18rr: 0.555,
  'codex-s': 0.485,
  'codex-m': 0.365,
  'hetionet-core': 0.325,
};
const REQUIRED_UNSEEN_MRR = { 'grail-fb237-v1': 0.37, 'grail-wn18rr-v1': 0.69 };
const PUBLISHED_MRR = { complex: 0.348, rescal: 0.356, distmult: 0.343, tucker: 0.358 };
const MAX_SHORTFALL = 0.025;

/** Also fits a second scorer that cannot see the factors, though they still nominate its candidates. */
async function linkPrediction(set: keyof typeof REQUIRED_MRR): Promise<Figure[]> {
  const test = { facts: linksOf(set, 'test'), filter: linksOf(set, 'valid') };
  const { workspace, version } = await trainedWithAblation(set);
  return workspace.withStore(async (store) => {
    const both = await evaluate(store, version, test);
    const rules = await evaluate(
      store,
      { ...version, model: { ...version.model, networks: version.rulesAlone! } },
      test,
    );
    return [
      {
        name: `${set}: MRR`,
        value: both.mrr,
        atLeast: REQUIRED_MRR[set],
        note: `Hits@1 ${both.hits1.toFixed(3)}, Hits@10 ${both.hits10.toFixed(3)}, popularity ${both.popularity.mrr.toFixed(3)}`,
      },
      {
        name: `${set}: MRR over the better part's`,
        value: both.mrr / Math.max(rules.mrr, both.factorsAlone.mrr),
        atLeast: 1,
        note: `factors ${both.factorsAlone.mrr.toFixed(4)}, rules ${rules.mrr.toFixed(4)}`,
      },
      calibrationOf(set, version.report),
    ];
  });
}

/** As users train. */
async function withoutValid(set: string): Promise<Figure[]> {
  const workspace = await new Workspace().add(linksOf(set, 'train'));
  await workspace.run('train');
  return [{ name: `${set}, no --valid: MRR`, value: (await evaluateIn(workspace, set)).mrr }];
}

/** Nearly all answers to nearly all questions are close to zero, so the likelier ones are shown apart. */
function calibrationOf(name: string, report: ModelReport): Figure {
  const likely = report.predicates.flatMap(({ reliability }) => reliability).filter(({ from }) => from > 0);
  const pooled = reliabilityOf(
    likely.flatMap(({ expected, observed, count }) => [
      { chance: expected, isTrue: true, weight: count * observed },
      { chance: expected, isTrue: false, weight: count * (1 - observed) },
    ]),
  );
  const note = `${calibrationError(pooled).toFixed(3)} over the answers from 10% up`;
  return {
    name: `${name}: calibration error of the served top 10`,
    value: report.calibrationError,
    atMost: 0.02,
    note,
  };
}

/** Learns on one graph, then answers on another that shares no entity with it. */
async function unseenEntities(set: string, atLeast: number): Promise<Figure[]> {
  const unaided = await new Workspace().add(linksOf(set, 'train'));
  await unaided.run('train');
  const mrrOf = async ({ settings }: Workspace) => {
    const other = await new Workspace().add(linksOf(`${set}-ind`, 'train'));
    await cp(settings.modelsFolder, other.settings.modelsFolder, { recursive: true });
    return (await evaluateIn(other, `${set}-ind`)).mrr;
  };
  return [
    {
      name: `${set}: MRR on unseen entities`,
      value: await mrrOf((await trainedWithValid(set)).workspace),
      atLeast,
    },
    { name: `${set}, no --valid: MRR on unseen entities`, value: await mrrOf(unaided) },
  ];
}

/** One threshold for each predicate, chosen on the validation split. */
async function hardNegatives(): Promise<Figure[]> {
  const { workspace } = await trainedWithAblation('codex-s');
  return workspace.withStore(async (store, settings) => {
    const predictor = (await (await openKnowledge(store, settings)).inference.current())!;
    const scored = (links: Link[], isTrue: boolean) =>
      predictor.score(links).map((score, i) => ({
        ...links[i],
        isTrue,
        chance: typeof score === 'string' ? 0 : score.probability,
      }));
    const [valid, test] = ['valid', 'test'].map((split) => [
      ...scored(linksOf('codex-s', split), true),
      ...scored(linksOf('codex-s', `${split}_negatives`), false),
    ]);
    const accuracyOf = (cases: typeof valid, thresholdOf: (predicate: string) => number) =>
      mean(cases.map(({ predicate, chance, isTrue }) => Number(chance >= thresholdOf(predicate) === isTrue)));
    const bestThreshold = (cases: typeof valid) =>
      [0, Infinity, ...cases.map(({ chance }) => chance)]
        .map((threshold) => ({ threshold, accuracy: accuracyOf(cases, () => threshold) }))
        .reduce((a, b) => (b.accuracy > a.accuracy ? b : a)).threshold;
    const predicates = [...new Set(valid.map(({ predicate }) => predicate))];
    const thresholds = new Map(
      predicates.map((own) => [own, bestThreshold(valid.filter(({ predicate }) => predicate === own))]),
    );
    const overall = bestThreshold(valid);
    const value = accuracyOf(test, (predicate) => thresholds.get(predicate) ?? overall);
    return [{ name: 'codex-s: accuracy against hard negatives', value, atLeast: 0.845 }];
  });
}

async function factorModel(model: FactorModelName): Promise<Figure[]> {
  const { test, seconds } = await trainedFactors('fb15k-237', model);
  const note = `${seconds.toFixed(0)} s`;
  if (model === 'multiway') {
    return [
      {
        name: 'fb15k-237: Hits@10 of multiway alone',
        value: test.hits10,
        atLeast: 0.42,
        note: `MRR ${test.mrr.toFixed(3)}, ${note}`,
      },
    ];
  }
  const atLeast = Number((PUBLISHED_MRR[model] - MAX_SHORTFALL).toFixed(3));
  return [{ name: `fb15k-237: MRR of ${model} alone`, value: test.mrr, atLeast, note }];
}

const partsFor = <Key extends string>(
  keys: Key[],
  title: string,
  measure: (key: Key) => Promise<Figure[]>,
): Topic => Object.fromEntries(keys.map((key) => [`${key} ${title}`, () => measure(key)]));
const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];

export const accuracy: Topic = {
  ...partsFor(keysOf(REQUIRED_MRR), 'with valid', linkPrediction),
  'codex-s hard negatives': hardNegatives,
  ...partsFor(keysOf(REQUIRED_UNSEEN_MRR), 'unseen entities', (set) =>
    unseenEntities(set, REQUIRED_UNSEEN_MRR[set]),
  ),
  'phenopackets with valid': () => phenopackets(true),
  'generated clinics': calibrationAgainstTruth,
  ...partsFor([...keysOf(PUBLISHED_MRR), 'multiway' as const], 'alone', factorModel),
  ...partsFor(keysOf(REQUIRED_MRR), 'without valid', withoutValid),
  'phenopackets without valid': () => phenopackets(false),
};
