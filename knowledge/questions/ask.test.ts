import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { setImmediate } from 'node:timers/promises';
import type { Statement } from '../../store/records.js';
import { emptyDatabases } from '../../testing/stores.js';
import type { Knowledge } from '../knowledge.js';
import { type Row, tablePredictor, triple } from '../testing/table-predictor.js';
import { ask } from './ask.js';
import type { Clause } from './parse-question.js';

const ENTITIES = ['a', 'b', 'c'];
const VARIABLES = ['x', 'y', 'z'];
const LINKS = ENTITIES.flatMap((subject) =>
  ['p', 'q'].flatMap((predicate) => ENTITIES.map((object) => triple(subject, predicate, object))),
);
const openEmpty = emptyDatabases();

/** [link] → 1 if it is stored, 0 if it is refuted, or else its probability. */
const worlds = fc.array(fc.constantFrom(1, 1, 0, 0.875, 0.5, 0.25, 0.125), {
  minLength: LINKS.length,
  maxLength: LINKS.length,
});
const terms = fc.constantFrom(
  ...ENTITIES.map((id) => ({ id })),
  ...[...VARIABLES, 'x'].map((variable) => ({ variable })),
);
const { clause: clauses } = fc.letrec<{ clause: Clause }>((tie) => ({
  clause: fc.oneof(
    { maxDepth: 2 },
    {
      weight: 4,
      arbitrary: fc.record({ subject: terms, predicate: fc.constantFrom('p', 'q'), object: terms }),
    },
    fc.record({ not: tie('clause') }),
    fc.record({ or: fc.tuple(tie('clause'), tie('clause')) }),
    fc.record({ and: fc.tuple(tie('clause'), tie('clause')) }),
  ),
}));

function valueOf(world: number[], clause: Clause, values: Record<string, string>, isNegated = false): number {
  const { subject, predicate, object, and, or, not } = clause;
  if (not) return valueOf(world, not, values, !isNegated);
  if (subject) {
    const [from, to] = [subject, object!].map(({ id, variable }) => id ?? values[variable!]);
    const chance =
      world[
        LINKS.findIndex((link) => link.subject === from && link.predicate === predicate && link.object === to)
      ];
    return isNegated ? 1 - chance : chance;
  }
  const parts = (and ?? or)!.map((part) => valueOf(world, part, values, isNegated));
  return Boolean(and) === isNegated ? Math.max(...parts) : parts.reduce((a, b) => a * b);
}

async function state({ store }: Knowledge, statements: Statement[]) {
  await store.write(async (transaction) => {
    await transaction.remove(LINKS);
    await transaction.add(statements, { source: 'test', writtenAt: '2024-01-01T00:00:00.000Z' });
  });
}

test('Any pattern gets the scores that trying every assignment gives, unless it says that it was cut off', async () => {
  const { store } = await openEmpty();
  let whole = 0;
  const property = fc.asyncProperty(
    worlds,
    fc.array(clauses, { minLength: 1, maxLength: 3 }),
    async (world, where) => {
      // The model also lists what is stated, like one that has missed writes.
      const rows = LINKS.map(({ subject, predicate, object }, i): Row => [
        subject,
        predicate,
        object,
        world[i] % 1 || 0.3,
      ]);
      const knowledge = { store, inference: { current: () => Promise.resolve(tablePredictor({ rows })) } };
      await state(
        knowledge,
        LINKS.flatMap((link, i) =>
          world[i] % 1 ? [] : { ...link, status: world[i] ? 'stored' : 'refuted' },
        ),
      );
      const page = await ask(knowledge, { target: 'x', where, first: 10 }).catch((error: Error) => {
        fc.pre(!/must be in a triple|pattern limit/.test(error.message));
        throw error;
      });

      const expected = ENTITIES.map((x) => {
        const scores = ENTITIES.flatMap((y) =>
          ENTITIES.map((z) => valueOf(world, { and: where }, { x, y, z })),
        );
        return { entity: x, score: Math.max(...scores) };
      }).sort((a, b) => b.score - a.score);
      const isOwed = ({ score }: { score: number }) => (page.cutOff ? score === 1 : score > 0);
      expect(page.nodes.filter(isOwed)).toMatchObject(expected.filter(isOwed));
      for (const { score, chain } of page.nodes) {
        const chances = chain.map(({ fact, negated }) => {
          const chance = fact.probability ?? Number(fact.origin === 'stored');
          return negated ? 1 - chance : chance;
        });
        expect(chances.reduce((a, b) => a * b)).toBe(score);
      }
      whole += Number(!page.cutOff);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(whole).toBeGreaterThan(100);
});

test('A question whose certain proofs are past counting stops, says so, and lets in all but other large ones', async () => {
  const knowledge = { ...(await openEmpty()), inference: { current: () => Promise.resolve(undefined) } };
  const members = Array.from({ length: 700 }, (_, i) => ({
    ...triple(`m${i}`, 'in', 'club'),
    status: 'stored' as const,
  }));
  await state(knowledge, members);
  const [x, y, club] = [{ variable: 'x' }, { variable: 'y' }, { id: 'club' }];
  const where = [
    { subject: x, predicate: 'in', object: club },
    { subject: y, predicate: 'in', object: club },
    { not: { subject: x, predicate: 'in', object: y } },
  ];
  const turns: string[] = [];
  function askAs(name: string, clauses: Clause[]) {
    const pause = () => setImmediate(void turns.push(name));
    return ask({ ...knowledge, pause }, { target: 'x', where: clauses, first: 1, minScore: 1 });
  }
  const cutOff = { cutOff: true, certainCutOff: true };
  expect(await Promise.all([askAs('first', where), askAs('second', where)])).toMatchObject([cutOff, cutOff]);
  expect(turns.filter((name) => name === 'first').length).toBeGreaterThan(100);
  const alongside = turns.slice(0, turns.lastIndexOf('first')).filter((name) => name === 'second');
  expect(alongside.length).toBeGreaterThan(0);
  expect(alongside.length).toBeLessThan(20);
});

test("A page that reaches the end of the model's list is cut off, and an entity with no facts is named as the cause", async () => {
  const rows = Array.from({ length: 200 }, (_, i): Row => ['a', 'p', `e${i}`, 0.5 - i / 1000]);
  const knowledge = {
    ...(await openEmpty()),
    inference: { current: () => Promise.resolve(tablePredictor({ rows })) },
  };
  await state(knowledge, [{ ...triple('a', 'p', 'b'), status: 'stored' }]);
  const askOf = (id: string, first: number, minScore?: number) =>
    ask(knowledge, {
      target: 'x',
      where: [{ subject: { id }, predicate: 'p', object: { variable: 'x' } }],
      first,
      minScore,
    });
  const pages = [await askOf('a', 10), await askOf('a', 1000), await askOf('a', 1000, 0.4)];
  expect(pages.map(({ cutOff }) => cutOff)).toEqual([false, true, false]);
  expect([pages[0].outcome, (await askOf('b', 10)).outcome]).toEqual(['ok', 'no-facts']);
});
