import type { Link } from '../knowledge/inference/predictor.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { linkMentions } from '../knowledge/search/link-mentions.js';
import { wordsOf } from '../knowledge/search/words.js';
import { randomBelow, seededRandom, shuffle } from '../ml/compute/random.js';
import { linksOf, rowsOf } from './data.js';
import { type Figure, mean, quantile, timed } from './figure.js';

const SET = 'fb15k-237';
const CASES = 2000;
const STORED_CASES = 500;

/** Which of a label's ambiguous words stands for it: the one that fewest labels have, or any, even "of". */
type Choice = 'rarest' | 'any';

/** A fact whose ends are each given by one word, which other labels have too. */
interface Case {
  ends: string[];
  words: string[];
  /** For each word, the entity with most facts among those that have it. */
  bestConnected: string[];
}

/** `knowledge` holds FB15k-237's training split, and a model of it. Its labels are added here. */
export async function linkingFigures(knowledge: Knowledge, split = 'test'): Promise<Figure[]> {
  const labels = rowsOf(SET, 'labels').map(([id, label]) => ({ id, label, types: [] }));
  await knowledge.store.write((transaction) => transaction.describeEntities(labels));
  if (!(await knowledge.inference.current())) throw new Error('Linking is measured with a trained model');
  const untrained = { ...knowledge, inference: { current: () => Promise.resolve(undefined) } };

  const figures: Figure[] = [];
  for (const choice of ['rarest', 'any'] as const) {
    const missing = casesOf(linksOf(SET, split), choice, CASES);
    const stored = casesOf(linksOf(SET, 'train'), choice, STORED_CASES);
    const name = `Linking by ${choice} word, errors saved`;
    figures.push(
      { name: `${name}: ${split} facts`, ...(await measure(knowledge, missing)), atLeast: 1 / 3 },
      { name: `${name}: ${split} facts, no model`, ...(await measure(untrained, missing)) },
      { name: `${name}: stored facts`, ...(await measure(knowledge, stored)) },
      { name: `${name}: stored facts, no model`, ...(await measure(untrained, stored)) },
    );
  }
  return figures;
}

async function measure(knowledge: Knowledge, cases: Case[]): Promise<Pick<Figure, 'value' | 'note'>> {
  const [errors, baselineErrors, times]: number[][] = [[], [], []];
  for (const { ends, words, bestConnected } of cases) {
    const mentions = words.map((text) => ({ text }));
    const { result, seconds } = await timed(() => linkMentions(knowledge, mentions));
    errors.push(...ends.map((end, at) => Number(result[at].candidates.at(0)?.entity !== end)));
    baselineErrors.push(...ends.map((end, at) => Number(bestConnected[at] !== end)));
    times.push(1000 * seconds);
  }
  const [own, baseline] = [errors, baselineErrors].map((list) => `${(100 * mean(list)).toFixed(1)}%`);
  return {
    value: 1 - mean(errors) / mean(baselineErrors),
    note: `${own} wrong against ${baseline}; median ${quantile(times, 0.5).toFixed(1)} ms`,
  };
}

function casesOf(facts: Link[], choice: Choice, count: number): Case[] {
  const words = new Map(rowsOf(SET, 'labels').map(([id, label]) => [id, [...new Set(wordsOf(label, 64))]]));
  const degrees = new Map<string, number>();
  for (const { subject, object } of linksOf(SET, 'train'))
    for (const end of [subject, object]) degrees.set(end, (degrees.get(end) ?? 0) + 1);
  const holders = new Map<string, string[]>();
  for (const id of [...words.keys()].sort((a, b) => (degrees.get(b) ?? 0) - (degrees.get(a) ?? 0)))
    for (const word of words.get(id)!) if (!holders.get(word)?.push(id)) holders.set(word, [id]);
  const commonness = (word: string) => holders.get(word)!.length;

  const random = seededRandom(7);
  function wordFor(id: string): string | undefined {
    const ambiguous = words.get(id)!.filter((word) => commonness(word) > 1);
    return choice === 'any'
      ? ambiguous[randomBelow(ambiguous.length, random)]
      : ambiguous.sort((a, b) => commonness(a) - commonness(b))[0];
  }
  return shuffle([...facts], random)
    .filter(({ subject, object }) => subject !== object)
    .flatMap(({ subject, object }) => {
      const chosen = [subject, object].map(wordFor).filter((word) => word !== undefined);
      const bestConnected = chosen.map((word) => holders.get(word)![0]);
      return chosen.length < 2 ? [] : [{ ends: [subject, object], words: chosen, bestConnected }];
    })
    .slice(0, count);
}
