import { openInference } from '../jobs/open-inference.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { stepOf } from '../knowledge/memory/calendar.js';
import type { LiveMemory, Vantage } from '../knowledge/memory/live-memory.js';
import { findMoment, recallMoment } from '../knowledge/memory/moments.js';
import { OPEN } from '../ml/episodic/episodes.js';
import { frequentAnswers } from '../ml/episodic/frequent-answers.js';
import { mean } from '../ml/evaluate/mean.js';
import { ranksIn } from '../ml/evaluate/rank-answers.js';
import { qualityOf } from '../ml/evaluate/ranks.js';
import { calibrationError, reliabilityOf, type Forecast } from '../ml/evaluate/reliability.js';
import { groupBy } from '../store/groups.js';
import type { Store } from '../store/store.js';
import { fileOf } from './data.js';
import { type Dated, datedOf, marginalising } from './episodes/marginals.js';
import { type Figure, quantile, timed, type Topic } from './figure.js';
import { ask } from './graphql-client.js';
import { remembered, trainedWithValid } from './trained.js';
import { Workspace } from './workspace.js';

const SET = 'icews14';
const FORECAST_SHARE = 0.1;
/** Calibration is measured on the answers from this probability up: nearly all others are near zero. */
const LEAST_PROBABILITY = 0.1;

const everything = () => ['train', 'valid', 'test'].flatMap((split) => datedOf(SET, split));
const keyOf = ({ subject, predicate, object, start }: Dated) =>
  [subject, predicate, object, start].join('\t');
const stepAt = (memory: LiveMemory, time: string) => stepOf(memory.calendar, Date.parse(time));
const everyNth = <Item>(items: Item[], count: number) =>
  items.filter((_, i) => i % Math.ceil(items.length / count) === 0);
const add = (store: Store, episodes: Dated[]) =>
  importGraph(store, { entities: [], predicates: [], facts: [], episodes }, 'bench');

const trained = remembered(async () => {
  const workspace = new Workspace();
  await workspace.run('import', fileOf(SET, 'train'));
  return { workspace, training: await workspace.run('train') };
});

/**
 * The ranks of each episode's object and subject in the lists that are served, and in the baseline's. Other answers
 * that are true on the same day are no rivals. An answer that is not listed scores zero.
 */
function rank(
  memory: LiveMemory,
  episodes: Dated[],
  truth: Set<string>,
  vantageOf: (step: number) => Vantage,
) {
  const baseline = frequentAnswers(memory.history);
  return episodes.flatMap((episode) =>
    (['object', 'subject'] as const).map((end) => {
      const questions = memory.questionsFor(
        { ...episode, [end]: undefined },
        vantageOf(stepAt(memory, episode.start)),
      );
      const own = memory.entityNumber(episode[end]);
      if (typeof questions === 'string' || own === undefined) return { served: Infinity, baseline: Infinity };
      const isTrue = (answer: number) => truth.has(keyOf({ ...episode, [end]: memory.entities[answer] }));
      const served = memory
        .answer(questions[0])
        .map((found) => ({ answer: memory.entityNumber(found[end])!, logit: found.probability }));
      return { served: ranksIn(served, isTrue)(own), baseline: ranksIn(baseline(questions[0]), isTrue)(own) };
    }),
  );
}

function qualities(ranks: ReturnType<typeof rank>) {
  const [served, baseline] = (['served', 'baseline'] as const).map((name) =>
    qualityOf(ranks.map((own) => own[name])),
  );
  return { served, baseline, note: `Hits@1 ${served.hits1.toFixed(3)}, Hits@10 ${served.hits10.toFixed(3)}` };
}

/** Asks about the subjects of some episodes, with no predicate, so that the questions say nothing of their answers. */
function forecastsFor(
  memory: LiveMemory,
  subjects: string[],
  vantage: Vantage,
  truth: Set<string>,
): Forecast[] {
  return subjects.flatMap((subject) => {
    const questions = memory.questionsFor({ subject }, vantage);
    return (typeof questions === 'string' ? [] : questions)
      .flatMap((question) => memory.answer(question))
      .filter(({ probability }) => probability >= LEAST_PROBABILITY)
      .map((found) => ({ chance: found.probability, isTrue: truth.has(keyOf(found)), weight: 1 }));
  });
}

function calibration(name: string, forecasts: Forecast[]): Figure {
  const [expected, observed] = [
    forecasts.map(({ chance }) => chance),
    forecasts.map(({ isTrue }) => Number(isTrue)),
  ];
  const note = `${forecasts.length} answers: ${mean(expected).toFixed(3)} expected, ${mean(observed).toFixed(3)} true`;
  return {
    name: `${name}: calibration error from 10% up`,
    value: calibrationError(reliabilityOf(forecasts)),
    note,
  };
}

async function fillingIn(): Promise<Figure[]> {
  const { workspace, training } = await trained();
  const truth = new Set(everything().map(keyOf));
  return workspace.withStore(async (store, settings) => {
    const inference = await openInference(store, { ...settings, onError: console.error });
    const memory = (await inference.memory!())!;
    const { served, baseline, note } = qualities(
      rank(memory, datedOf(SET, 'test'), truth, (step) => ({ step, known: OPEN })),
    );
    const sample = everyNth(datedOf(SET, 'train'), 600);
    const forecasts = sample.flatMap(({ subject, start }) =>
      forecastsFor(memory, [subject], { step: stepAt(memory, start), known: OPEN }, truth),
    );
    const recalled: number[] = [];
    for (const { start } of everyNth(sample, 60)) {
      const found = await recallMoment(
        { store, inference },
        (await findMoment({ store, inference }, start))!,
        50,
      );
      recalled.push(mean(found.map(({ origin }) => Number(origin === 'stored'))));
    }
    return [
      { name: 'ICEWS14: time-aware filtered MRR', value: served.mrr, atLeast: 0.62, note },
      { name: 'ICEWS14: MRR of the most frequent answer at other times', value: baseline.mrr },
      calibration('ICEWS14, filling in', forecasts),
      {
        name: "ICEWS14: share of a day's first 50 recalled triples that are on record for it",
        value: mean(recalled),
      },
      {
        name: 'ICEWS14: seconds to train',
        value: training.seconds,
        note: `${Math.round(training.megabytes)} MB`,
      },
    ];
  });
}

async function trainingTime(): Promise<Figure[]> {
  const [own, facts] = [
    (await trained()).training.seconds,
    (await trainedWithValid('fb15k-237')).training.seconds,
  ];
  const note = `${Math.round(own)} s and ${Math.round(facts)} s`;
  return [{ name: "ICEWS14: training time over FB15k-237's", value: own / facts, atMost: 2, note }];
}

async function serving(): Promise<Figure[]> {
  const { workspace } = await trained();
  const scan = await workspace.run('scan');
  const { url, stop } = await workspace.serve();
  const nodes = '{ nodes { object { id } start probability } }';
  const fields: Record<string, (episode: Record<keyof Dated, string>) => string> = {
    episodesAt: (own) =>
      `episodesAt(time: ${own.start}, subject: ${own.subject}, predicate: ${own.predicate}) ${nodes}`,
    'episodesAt, any predicate': (own) => `episodesAt(time: ${own.start}, subject: ${own.subject}) ${nodes}`,
    nextEpisodes: (own) => `nextEpisodes(subject: ${own.subject}, predicate: ${own.predicate}) ${nodes}`,
    whenHeld: (own) =>
      `whenHeld(subject: ${own.subject}, predicate: ${own.predicate}, object: ${own.object}, origin: [PREDICTED]) ${nodes}`,
    recall: (own) => `moment(time: ${own.start}) { recall { object { id } } }`,
  };
  const figures: Figure[] = [
    { name: 'ICEWS14: seconds to consolidate', value: scan.seconds, note: scan.stdout.trim() },
  ];
  for (const [name, fieldOf] of Object.entries(fields)) {
    const times: number[] = [];
    for (const episode of everyNth(datedOf(SET, 'valid'), 100)) {
      const quoted = Object.fromEntries(
        Object.entries(episode).map(([key, text]) => [key, JSON.stringify(text)]),
      );
      times.push(
        1000 *
          (await timed(() => ask(url, `{ ${fieldOf(quoted as Record<keyof Dated, string>)} }`, {}))).seconds,
      );
    }
    figures.push({ name: `ICEWS14: ${name} over HTTP, median ms`, value: quantile(times, 0.5) });
  }
  await stop();
  return figures;
}

/** The store holds nothing of a day until it has been forecast, and the model is never trained again. */
async function forecasting(): Promise<Figure[]> {
  const all = everything().sort((a, b) => a.start.localeCompare(b.start));
  const truth = new Set(all.map(keyOf));
  const days = groupBy(all, ({ start }) => start).map(({ items }) => items);
  const future = days.splice(Math.round((1 - FORECAST_SHARE) * days.length));
  const workspace = new Workspace();
  await workspace.withStore((store) => add(store, days.flat()));
  await workspace.run('train');

  return workspace.withStore(async (store, settings) => {
    const inference = await openInference(store, { ...settings, onError: console.error });
    const rankAhead = (memory: LiveMemory, day: Dated[]) =>
      rank(memory, day, truth, (step) => memory.vantageOf(step)!);
    const atOnce = rankAhead((await inference.memory!())!, future.flat());
    const [dayByDay, forecasts] = [[] as typeof atOnce, [] as Forecast[]];
    for (const day of future) {
      const memory = (await inference.memory!())!;
      const subjects = [...new Set(everyNth(days.at(-1)!, 20).map(({ subject }) => subject))];
      dayByDay.push(...rankAhead(memory, day));
      forecasts.push(
        ...forecastsFor(memory, subjects, memory.vantageOf(stepAt(memory, day[0].start))!, truth),
      );
      await add(store, day);
      days.push(day);
    }
    const figures = Object.entries({
      'a day ahead': dayByDay,
      [`1 to ${future.length} days ahead`]: atOnce,
    }).flatMap(([name, ranks]): Figure[] => {
      const { served, baseline, note } = qualities(ranks);
      return [
        { name: `ICEWS14, ${name}: MRR`, value: served.mrr, note },
        {
          name: `ICEWS14, ${name}: over the most frequent earlier answer`,
          value: served.mrr / baseline.mrr,
          atLeast: 1.15,
          note: `which has ${baseline.mrr.toFixed(3)}`,
        },
      ];
    });
    return [...figures, calibration('ICEWS14, a day ahead', forecasts)];
  });
}

export const episodes: Topic = {
  'filling in': fillingIn,
  'training time of episodes': trainingTime,
  'serving episodes': serving,
  forecasting,
  marginalising: () => marginalising(SET),
};
