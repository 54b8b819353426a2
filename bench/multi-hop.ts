import { loadCurrentVersion } from '../jobs/model-registry.js';
import { LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { Predictor } from '../knowledge/inference/predictor.js';
import { readSnapshot } from '../knowledge/inference/snapshot.js';
import { answer } from '../knowledge/questions/ask.js';
import { seededRandom } from '../ml/compute/random.js';
import { meanRank } from '../ml/evaluate/ranks.js';
import type { Store } from '../store/store.js';
import { linksOf } from './data.js';
import { factorPredictor } from './factor-predictor.js';
import { type Figure, mean, timed } from './figure.js';
import { ask } from './graphql-client.js';
import { questionSampler, type SampledQuestion, SHAPES, TARGET } from './question-shapes.js';
import type { Workspace } from './workspace.js';

const SET = 'fb15k-237';
const QUESTIONS_PER_SHAPE = 300;
const WARM_UP = 200;
const TIMED = 300;
const TOP_TEN = `query ($where: [Clause!]!) {
  ask(target: "${TARGET}", where: $where) { nodes { entity { id } score chain { fact { origin } } } }
}`;

const testSampler = () =>
  questionSampler([...linksOf(SET, 'train'), ...linksOf(SET, 'valid')], linksOf(SET, 'test'));

/** The mean over questions of the mean over their hard answers. Other answers are no rivals, and one not found scores 0. */
async function mrrOf(store: Store, predictor: Predictor, questions: SampledQuestion[]): Promise<number> {
  const knowledge = { store, inference: { current: () => Promise.resolve(predictor) } };
  const scores: number[] = [];
  for (const { where, hard, all } of questions) {
    const { found } = await answer(knowledge, { target: TARGET, where });
    const scoreOf = new Map(found.map(({ entity, score }) => [entity, score]));
    const rivals = found.filter(({ entity }) => !all.has(entity)).map(({ score }) => score);
    const rankOf = (own: number) =>
      meanRank(rivals.filter((score) => score > own).length, rivals.filter((score) => score === own).length);
    scores.push(mean(hard.map((id) => (scoreOf.has(id) ? 1 / rankOf(scoreOf.get(id)!) : 0))));
  }
  return mean(scores);
}

export function multiHopAccuracy(workspace: Workspace): Promise<Figure[]> {
  return workspace.withStore(async (store, { modelsFolder }) => {
    const version = await loadCurrentVersion(modelsFolder);
    const served = await LivePredictor.open(version, await readSnapshot(store));
    const [sample, factors] = [testSampler(), factorPredictor(version, served)];
    const rows = [];
    for (const [place, [name, shape]] of Object.entries(SHAPES).entries()) {
      const questions = sample(shape, QUESTIONS_PER_SHAPE, seededRandom(1, place));
      rows.push({
        name,
        ours: await mrrOf(store, served, questions),
        alone: await mrrOf(store, factors, questions),
      });
    }
    const [ours, alone] = [mean(rows.map(({ ours }) => ours)), mean(rows.map(({ alone }) => alone))];
    return [
      ...rows.map(({ name, ours, alone }) => ({
        name: `${name}: MRR`,
        value: ours,
        note: `factors alone ${alone.toFixed(3)}`,
      })),
      { name: 'Mean MRR', value: ours, note: `factors alone ${alone.toFixed(3)}` },
      { name: 'Mean MRR over that of the factors alone', value: ours / alone, atLeast: 1.1 },
    ];
  });
}

export async function multiHopCost(workspace: Workspace): Promise<Figure[]> {
  const sample = testSampler();
  const shapes = Object.entries(SHAPES).map(([name, shape], place) => ({
    name,
    questions: sample(
      shape,
      name === '1p' || name === '2p' ? WARM_UP + TIMED : TIMED / 5,
      seededRandom(2, place),
    ),
  }));
  const server = await workspace.serve();
  async function meanMilliseconds(questions: SampledQuestion[]) {
    const { seconds } = await timed(async () => {
      for (const { where } of questions) await ask(server.url, TOP_TEN, { where });
    });
    return (1000 * seconds) / questions.length;
  }
  for (const { questions } of shapes.slice(0, 2)) await meanMilliseconds(questions.splice(0, WARM_UP));
  const figures: Figure[] = [];
  for (const { name, questions } of shapes)
    figures.push({ name: `${name}: top 10 over HTTP, mean ms`, value: await meanMilliseconds(questions) });
  await server.stop();
  return [...figures, { name: 'Two hops over one', value: figures[1].value / figures[0].value, atMost: 20 }];
}
