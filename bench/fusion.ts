import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openKnowledge } from '../cli/open-knowledge.js';
import { queueShelf } from '../knowledge/claims/shelves.js';
import { parseLiteral } from '../knowledge/literals.js';
import { decide } from '../knowledge/review/decide.js';
import { seededRandom, shuffle } from '../ml/compute/random.js';
import { calibrationError, reliabilityOf } from '../ml/evaluate/reliability.js';
import { groupBy } from '../store/groups.js';
import { readShelf } from '../store/read-shelf.js';
import type { Triple } from '../store/records.js';
import { tripleKey } from '../store/triple-key.js';
import { linksOf, rowsOf } from './data.js';
import { type Figure, mean, type Topic } from './figure.js';
import { simulateExtractors } from './simulated-extractors.js';
import { trainedWithAblation } from './trained.js';
import { Workspace } from './workspace.js';

interface Scored {
  chance: number;
  isTrue: boolean;
}

const FACT = ['subject', 'predicate', 'object'];
const CLAIM = [...FACT, 'source', 'confidence'];
const VERDICTS = 1000;
const SURE = 0.9;

export const fusion: Topic = {
  'nell-extractors': nell,
  'truth-weather': weather,
  'simulated extractors on codex-m': async () => simulated((await trainedWithAblation('codex-m')).workspace),
};

/** The training split's labels are stored and refuted facts. The test split's are known to the benchmark alone. */
async function nell(): Promise<Figure[]> {
  const [[header, ...train], [, ...test]] = ['train', 'test'].map((split) =>
    rowsOf('nell-extractors', split),
  );
  const workspace = new Workspace();
  const labelled = (label: string) => train.filter((row) => row[3] === label).map((row) => row.slice(0, 3));
  await workspace.run('import', save(workspace, FACT, labelled('1')));
  await workspace.run('import', '--refuted', save(workspace, FACT, labelled('0')));
  const claims = [...train, ...test].flatMap((row) =>
    row.slice(4).map((confidence, at) => [...row.slice(0, 3), header[4 + at], confidence]),
  );
  const { chanceOf, note } = await fuseIn(workspace, CLAIM, claims);

  const fused = test.map(([subject, predicate, object, label]) => ({
    chance: chanceOf({ subject, predicate, object }),
    isTrue: label === '1',
  }));
  const plain = test.map((row) => ({ chance: mean(row.slice(4).map(Number)), isTrue: row[3] === '1' }));
  return [
    { name: 'Average precision', value: averagePrecision(fused), atLeast: 0.955, note },
    { name: 'Average precision of the plain mean', value: averagePrecision(plain) },
    ...calibration(fused),
  ];
}

/** A tenth of the gold items, chosen by a hash, are stored. Readings that are numbers are imported as numbers. */
async function weather(): Promise<Figure[]> {
  const typed = ([subject, predicate, text, source]: string[]) => {
    return [subject, predicate, text, /^-?\d+(\.\d+)?$/.test(text) ? 'decimal' : 'string', source];
  };
  const tripleIn = ([subject, predicate, text, datatype]: string[]): Triple => {
    return { subject, predicate, object: parseLiteral({ text, datatype }) };
  };
  const itemIn = (row: string[]) => row.slice(0, 2).join('\t');
  const isGiven = (row: string[]) => parseInt(hash('sha256', itemIn(row)).slice(0, 8), 16) % 10 === 0;
  const [gold, claims] = ['gold', 'claims'].map((name) => rowsOf('truth-weather', name).slice(1).map(typed));
  const columns = ['subject', 'predicate', 'value', 'datatype', 'source'];
  const workspace = new Workspace();
  await workspace.run('import', save(workspace, columns, gold.filter(isGiven)));
  const { chanceOf, note } = await fuseIn(workspace, columns, claims);

  const truths = new Set(gold.map((row) => tripleKey(tripleIn(row))));
  const asked = new Set(gold.filter((row) => !isGiven(row)).map(itemIn));
  const items = groupBy(
    claims.filter((row) => asked.has(itemIn(row))),
    itemIn,
  ).map(({ items: rows }) =>
    groupBy(rows, (row) => tripleKey(tripleIn(row))).map(({ items: same }) => ({
      chance: chanceOf(tripleIn(same[0])),
      votes: same.length,
      isTrue: truths.has(tripleKey(tripleIn(same[0]))),
    })),
  );
  const accuracy = (by: 'chance' | 'votes') =>
    items.filter((values) => values.reduce((a, b) => (b[by] > a[by] ? b : a)).isTrue).length / asked.size;
  return [
    { name: `Accuracy on ${asked.size} items`, value: accuracy('chance'), atLeast: 0.9, note },
    { name: 'Accuracy of a majority vote', value: accuracy('votes') },
    ...calibration(items.flat()),
  ];
}

/**
 * Simulated extractors report on the test facts and their hard negatives, and on a sample of the validation split's,
 * which stewards then decide. A store with no model gets the same claims and verdicts.
 */
async function simulated(trained: Workspace): Promise<Figure[]> {
  const labelled = (split: string) =>
    [split, `${split}_negatives`].flatMap((name) =>
      linksOf('codex-m', name).map((link) => ({ ...link, isTrue: name === split })),
    );
  const random = seededRandom(1);
  const [judged, test] = [shuffle(labelled('valid'), random).slice(0, VERDICTS), labelled('test')];
  const claims = [...judged, ...test].flatMap(({ subject, predicate, object, isTrue }) =>
    simulateExtractors(isTrue, random).map(({ source, confidence }) => [
      ...[subject, predicate, object, source],
      String(confidence),
    ]),
  );

  async function scoresIn(workspace: Workspace) {
    const scoresOf = (chanceOf: (triple: Triple) => number) =>
      test.map((link) => ({ chance: chanceOf(link), isTrue: link.isTrue }));
    const before = scoresOf((await fuseIn(workspace, CLAIM, claims)).chanceOf);
    const verdicts = judged.map(({ isTrue, ...triple }) => ({
      triple,
      verdict: isTrue ? ('accept' as const) : ('reject' as const),
    }));
    await workspace.withStore(async (store, settings) =>
      decide(await openKnowledge(store, settings), verdicts, 'bench'),
    );
    await workspace.run('claims', 'fuse');
    return { before, after: scoresOf(await readQueue(workspace)) };
  }
  const alone = await scoresIn(await new Workspace().add(linksOf('codex-m', 'train')));
  // Other topics share the trained workspace, and must not see these verdicts.
  const both = await scoresIn(trained.copy());

  const sure = (scores: Scored[]) => scores.filter(({ chance }) => chance > SURE);
  const precision = (scores: Scored[]) => mean(sure(scores).map(({ isTrue }) => Number(isTrue)));
  const errorCut = (when: 'before' | 'after') => 1 - (1 - rocArea(both[when])) / (1 - rocArea(alone[when]));
  return [
    { name: 'AUC of the simulated extractors alone', value: rocArea(alone.after) },
    { name: 'AUC with the prior', value: rocArea(both.after) },
    { name: 'Share of the AUC error that the prior removes', value: errorCut('after'), atLeast: 0.35 },
    { name: `Facts above ${SURE}, extractors alone`, value: sure(alone.after).length },
    {
      name: `Facts above ${SURE}, with the prior`,
      value: sure(both.after).length,
      atLeast: sure(alone.after).length + 1,
    },
    { name: 'Share of those that are true', value: precision(both.after), atLeast: 0.9 },
    ...calibration(both.after).slice(0, 1),
    { name: 'Before any verdict: AUC of the extractors alone', value: rocArea(alone.before) },
    { name: 'Before any verdict: AUC with the prior', value: rocArea(both.before) },
    { name: `Before any verdict: share true above ${SURE}, with the prior`, value: precision(both.before) },
  ];
}

function save(workspace: Workspace, header: string[], rows: string[][]): string {
  const path = join(workspace.settings.home, 'input.tsv');
  writeFileSync(path, [header, ...rows].map((row) => `${row.join('\t')}\n`).join(''));
  return path;
}

async function fuseIn(workspace: Workspace, header: string[], claims: string[][]) {
  const { seconds, megabytes } = await workspace.run('claims', 'import', save(workspace, header, claims));
  const note = `${claims.length} claims imported and fused in ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
  return { chanceOf: await readQueue(workspace), note };
}

function readQueue(workspace: Workspace): Promise<(triple: Triple) => number> {
  return workspace.withStore(async (store) => {
    const chances = new Map<string, number>();
    for await (const entries of readShelf(store, queueShelf))
      for (const { triple, probability } of entries) chances.set(tripleKey(triple), probability);
    return (triple) => {
      const chance = chances.get(tripleKey(triple));
      if (chance === undefined) throw new Error(`${tripleKey(triple)} is not in the queue`);
      return chance;
    };
  });
}

function calibration(scores: Scored[]): Figure[] {
  const sure = scores.filter(({ chance }) => chance > SURE);
  return [
    {
      name: 'Expected calibration error',
      value: calibrationError(reliabilityOf(scores.map((score) => ({ ...score, weight: 1 })))),
    },
    {
      name: `Share true of the ${sure.length} above ${SURE}`,
      value: mean(sure.map(({ isTrue }) => Number(isTrue))),
    },
  ];
}

/** Ties count against it. */
const ranked = (scores: Scored[]) => scores.toSorted((a, b) => b.chance - a.chance || +a.isTrue - +b.isTrue);

function averagePrecision(scores: Scored[]): number {
  let hits = 0;
  return mean(ranked(scores).flatMap(({ isTrue }, at) => (isTrue ? ++hits / (at + 1) : [])));
}

function rocArea(scores: Scored[]): number {
  let hits = 0;
  const hitsAbove = ranked(scores).flatMap(({ isTrue }) => (isTrue ? (hits++, []) : hits));
  return mean(hitsAbove) / hits;
}
