import { withRun } from '../jobs/run.js';
import { judgeFacts } from '../jobs/scan.js';
import { FLAG_THRESHOLD } from '../knowledge/inference/findings.js';
import type { Link } from '../knowledge/inference/predictor.js';
import {
  encodeLinks,
  encodeSnapshot,
  namesIn,
  readSnapshot,
  type Snapshot,
} from '../knowledge/inference/snapshot.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { rowOf } from '../ml/compute/matrix.js';
import { randomBelow, seededRandom } from '../ml/compute/random.js';
import { factorSettingsFor } from '../ml/factors/factor-settings.js';
import { queryMaker } from '../ml/factors/factors.js';
import { graphOf } from '../ml/graph/dataset.js';
import { answerCount, forwardSlot, inverse } from '../ml/graph/graph.js';
import type { Run } from '../ml/run.js';
import { trainBlind } from '../ml/training/train-factors.js';
import { tripleKey } from '../store/triple-key.js';
import { linksOf } from './data.js';
import { type Figure, mean, type Topic } from './figure.js';
import { pageLongQueue } from './long-queue.js';
import { trainedWithValid } from './trained.js';
import { ENGINE, Workspace } from './workspace.js';

const NOISE = 0.05;
const wholeOf = (set: string) => ['train', 'valid', 'test'].flatMap((split) => linksOf(set, split));

/** False facts that make up `NOISE` of the result, each a true one with one end replaced. */
function corrupt(facts: Link[], replacement: 'any entity' | 'same slot') {
  const random = seededRandom(1);
  const pick = <Item>(items: Item[]) => items[randomBelow(items.length, random)];
  const sets = new Map<string, Set<string>>();
  const poolOf = (predicate: string, end: string) =>
    replacement === 'same slot' ? `${end} ${predicate}` : '';
  for (const fact of facts) {
    for (const end of ['subject', 'object'] as const) {
      const pool = poolOf(fact.predicate, end);
      sets.set(pool, (sets.get(pool) ?? new Set<string>()).add(fact[end]));
    }
  }
  const pools = new Map([...sets].map(([name, set]) => [name, [...set]]));
  const taken = new Set(facts.map(tripleKey));
  const made: (Link & { original: Link })[] = [];
  while (made.length < NOISE * (facts.length + made.length)) {
    const [fact, end] = [pick(facts), pick(['subject', 'object'])];
    const wrong = { ...fact, original: fact, [end]: pick(pools.get(poolOf(fact.predicate, end))!) };
    if (!taken.has(tripleKey(wrong))) made.push(wrong);
    taken.add(tripleKey(wrong));
  }
  return made;
}

/** Each fact's plausibility by factors that trained on it, and by how often its ends are seen in their slots. */
async function baselines(run: Run, snapshot: Snapshot, facts: Link[]) {
  const vocabulary = new Vocabulary(namesIn(snapshot));
  const dataset = await encodeSnapshot(snapshot, vocabulary);
  const graph = graphOf(dataset, dataset.triples);
  const factors = await trainBlind(run, '', factorSettingsFor(graph, 'complex', 'rough'), graph);
  const { entities } = factors;
  const { ask } = queryMaker(run.team.arena, factors, 1);
  const logitOf = (entity: number, slot: number, answer: number) =>
    run.team.arena.kernels.dot(
      ask(Int32Array.of(slot), () => rowOf(entities, entity)).queries.at,
      rowOf(entities, answer),
      entities.columns,
    );
  const { subjects, predicates, objects } = encodeLinks(facts, vocabulary);
  const fromBothEnds = (score: typeof logitOf) =>
    facts.map(
      (_, i) =>
        score(subjects[i], forwardSlot(predicates[i]), objects[i]) +
        score(objects[i], inverse(forwardSlot(predicates[i])), subjects[i]),
    );
  return {
    factors: fromBothEnds(logitOf),
    rarity: fromBothEnds((entity, slot) => Math.log(answerCount(graph, entity, slot))),
  };
}

async function findErrors(
  title: string,
  facts: Link[],
  wrong: Link[],
  cuts: { name: string; count: number; atLeast?: number }[],
): Promise<Figure[]> {
  const all = [...facts, ...wrong];
  const snapshot = await (await new Workspace().add(all)).withStore((store) => readSnapshot(store));
  const { doubts, factors, rarity } = await withRun({ engine: ENGINE }, async (run) => ({
    ...(await judgeFacts(run, snapshot)),
    ...(await baselines(run, snapshot, all)),
  }));
  const wrongKeys = new Set(wrong.map(tripleKey));
  const random = seededRandom(2);
  const worstFirst = (scores: number[]) =>
    scores
      .map((score, i) => ({ score, tie: random(), isWrong: Number(i >= facts.length) }))
      .sort((a, b) => a.score - b.score || a.tie - b.tie)
      .map(({ isWrong }) => isWrong);
  const ours = doubts.map(({ triple }) => Number(wrongKeys.has(tripleKey(triple))));
  const others = { 'in-sample factors': worstFirst(factors), rarity: worstFirst(rarity) };
  const flagged = doubts.filter(({ errorProbability }) => errorProbability >= FLAG_THRESHOLD);
  return [
    ...cuts.map(({ name, count, atLeast }) => ({
      name: `${title}: precision in ${name}`,
      value: mean(ours.slice(0, count)),
      atLeast,
      note: Object.entries(others)
        .map(([other, order]) => `${other} ${mean(order.slice(0, count)).toFixed(3)}`)
        .join(', '),
    })),
    {
      name: `${title}: share of the facts flagged`,
      value: flagged.length / all.length,
      note: `${mean(ours.slice(0, flagged.length)).toFixed(2)} wrong, ${mean(flagged.map(({ errorProbability }) => errorProbability)).toFixed(2)} expected`,
    },
  ];
}

function withNoise(set: string, replacement: 'any entity' | 'same slot', atLeast: number): Topic {
  const title = `${set}, ${replacement}`;
  return {
    [title]() {
      const facts = wholeOf(set);
      const wrong = corrupt(facts, replacement);
      return findErrors(title, facts, wrong, [
        { name: 'the top 1%', count: Math.round(wrong.length / 5) },
        { name: 'the top 5%', count: wrong.length, atLeast },
      ]);
    },
  };
}

export const errors: Topic = {
  ...withNoise('fb15k-237', 'any entity', 0.82),
  ...withNoise('wn18rr', 'any entity', 0.62),
  ...withNoise('fb15k-237', 'same slot', 0.43),
  ...withNoise('wn18rr', 'same slot', 0.5),

  'codex-s, checked false triples': () =>
    findErrors('codex-s', wholeOf('codex-s'), linksOf('codex-s', 'test_negatives'), [
      { name: 'the first 200', count: 200, atLeast: 0.4 },
    ]),

  'codex-s, facts replaced'() {
    const facts = wholeOf('codex-s');
    const mistakes = corrupt(facts, 'same slot');
    const replaced = new Set(mistakes.map(({ original }) => original));
    const cuts = [{ name: 'the top 5%', count: mistakes.length }];
    return findErrors(
      'codex-s, replaced from the same slot',
      facts.filter((fact) => !replaced.has(fact)),
      mistakes,
      cuts,
    );
  },

  'queue paging': pageLongQueue,

  async 'scan time'() {
    const { workspace, training } = await trainedWithValid('fb15k-237');
    const { seconds, stdout, megabytes } = await workspace.run('scan');
    const note = `${seconds.toFixed(0)} s, ${megabytes.toFixed(0)} MB. ${stdout.trim()}`;
    return [
      {
        name: 'fb15k-237: the time of scan over that of train',
        value: seconds / training.seconds,
        atMost: 2,
        note,
      },
    ];
  },
};
