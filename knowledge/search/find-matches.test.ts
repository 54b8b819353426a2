import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aliasFact } from './aliases.js';
import { typosIn } from './cost.js';
import { Directory } from './directory.js';
import { findMatches } from './find-matches.js';

const word = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
// So few letters that names often share words, and words their starts.
const name = fc.array(word('abc', 1, 5), { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
const names = fc.array(name, { minLength: 1, maxLength: 60, size: 'max' });
const runs = { seed: 1, numRuns: 200 };

/** Each entity's id is its place in the list. */
function directoryOf(labels: string[]): Directory {
  const directory = new Directory();
  labels.forEach((label, at) => directory.describe({ id: String(at), label, types: [] }));
  return directory;
}

const matchesIn = async (directory: Directory, text: string, first = 1000, pause?: () => Promise<void>) =>
  (await findMatches(directory, text, first, undefined, pause)).map(({ entity, cost }) => ({
    id: directory.idOf(entity),
    cost,
  }));

test.each([
  ['zoe loken strauss', 'Zoë Løken-Strauß'],
  ['ISTANBUL', 'İstanbul'],
  ['οδυσσευς', 'Ὀδυσσεύς'],
  ['oeuvre', 'Œuvre'],
  ['ｊａｃｋ', 'Jack'],
  ['москв', 'Москва'],
  ['محمد', 'مُحَمَّد'],
  ['भारत', 'भारत गणराज्य'],
  ['京都', '東京都庁'],
  ['庁', '東京都庁'],
  ['ﾀﾜｰ', '東京タワー'],
  ['中华人名共和国', '中华人民共和国'],
  ['มหานคร', 'กรุงเทพมหานคร'],
  ['서울', '서울특별시'],
  ['🙂', '🙂'],
  ['hnaks tom', 'Tom Hanks'],
  ['tm hanks', 'Tom Hanks'],
  ['tomhanks', 'Tom Hanks'],
  ['tomh anks', 'Tom Hanks'],
  ['spider man', 'Spiderman'],
  ['shwarzeneger', 'Schwarzenegger'],
  ['schwraz', 'Schwarzenegger'],
  ['covid19', 'COVID-19'],
])('"%s" finds %s', async (text, label) => {
  expect(await matchesIn(directoryOf([label]), text)).toHaveLength(1);
});

test.each([
  ['patient 18', 'Patient 17'],
  ['patient 1 7', 'Patient 17'],
  ['flo', 'Flu'],
  ['jill', 'Jack'],
  ['new new', 'New York'],
  ['京東', '東京都庁'],
])('"%s" does not find %s', async (text, label) => {
  expect(await matchesIn(directoryOf([label]), text)).toEqual([]);
});

test.each([
  ['jack', ['Jack', 'Jack Smith', 'Jack Nicholson', 'Jacky'], ['Back']],
  ['pars', ['Alan Parsons', 'Paris'], ['Paris Hilton']],
  ['c++', ['C++', 'C#'], []],
  ['zoë', ['Zoë', 'Zoe'], []],
  ['ann lee', ['Ann Lee', 'Ann-Lee', 'Lee Ann'], []],
])('"%s" gives %j, and none of %j', async (text, found, others) => {
  const labels = [...others, ...found.toReversed()];
  expect((await matchesIn(directoryOf(labels), text)).map(({ id }) => labels[Number(id)])).toEqual(found);
});

test('without typos, finds just the names that have a word of their own for each word', async () => {
  const fits = ([first, ...rest]: string[], words: string[]): boolean =>
    first === undefined ||
    words.some((one, at) => one.startsWith(first) && fits(rest, words.toSpliced(at, 1)));
  await fc.assert(
    fc.asyncProperty(names, name, async (labels, text) => {
      const found = (await matchesIn(directoryOf(labels), text)).filter(({ cost }) => typosIn(cost) === 0);
      const expected = labels.flatMap((label, at) => (fits(text.split(' '), label.split(' ')) ? [at] : []));
      expect(new Set(found.map(({ id }) => Number(id)))).toEqual(new Set(expected));
    }),
    runs,
  );
});

test('a word that starts no name finds every word one edit away', async () => {
  const edits = (text: string) =>
    [...text, ''].flatMap((letter, at) => {
      const [before, after] = [text.slice(0, at), text.slice(at + 1)];
      const swapped = before + after.slice(0, 1) + letter + after.slice(1);
      return [...'abc']
        .flatMap((other) => [before + other + after, before + other + letter + after])
        .concat(before + after, swapped);
    });
  await fc.assert(
    fc.asyncProperty(
      fc.array(word('abc', 1, 6), { size: 'max', maxLength: 60 }),
      word('abc', 4, 4),
      async (labels, text) => {
        fc.pre(!labels.some((label) => label.startsWith(text)));
        const found = (await matchesIn(directoryOf(labels), text)).map(({ id }) => labels[Number(id)]);
        expect(new Set(found)).toEqual(new Set(labels.filter((label) => edits(text).includes(label))));
      },
    ),
    runs,
  );
});

test('a short list is the start of the whole one, whatever was written before and in whatever order', async () => {
  await fc.assert(
    fc.asyncProperty(
      names,
      names,
      name,
      fc.integer({ min: 1, max: 5 }),
      async (labels, earlier, text, first) => {
        const worn = directoryOf(earlier.slice(0, labels.length));
        const aliases = earlier.map((alias, at) => aliasFact(String(at % labels.length), alias));
        for (const triple of [...aliases, ...aliases]) worn.apply({ kind: 'stored', triple });
        for (const [at, label] of [...labels.entries()].reverse())
          worn.apply({ kind: 'named', entity: String(at), label });
        for (const triple of aliases) worn.apply({ kind: 'removed', triple });
        expect(await matchesIn(worn, text, first)).toEqual(
          (await matchesIn(directoryOf(labels), text)).slice(0, first),
        );
      },
    ),
    { ...runs, numRuns: 500 },
  );
});

test('any text can be a label, and finds it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), async (text) => {
      expect(await matchesIn(directoryOf([`x${text}`]), `x${text}`)).toHaveLength(1);
    }),
    runs,
  );
});

test('a long search pauses often, and loses no match to the writes that come in meanwhile', async () => {
  const lettersOf = (number: number) =>
    number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
  const labels = Array.from(
    { length: 12_000 },
    (_, at) => `s ${at % 40 ? 'b' : 's'}${lettersOf(at)}end s${lettersOf(at)}mid`,
  );
  const directory = directoryOf(labels);
  const expected = await matchesIn(directory, 's s s');
  let pauses = 0;
  function write() {
    // These move the longest list, and split the edges of the trie.
    for (const at of labels.keys())
      if (at % 8 === pauses) directory.describe({ id: `new${at}`, label: `s s${lettersOf(at)}m`, types: [] });
    pauses++;
    return Promise.resolve();
  }
  expect(expected).toHaveLength(300);
  expect(await matchesIn(directory, 's s s', 1000, write)).toEqual(expected);
  expect(pauses).toBeGreaterThan(12);
});
