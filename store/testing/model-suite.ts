import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { OpenEmpty } from '../../testing/stores.js';
import type { PageRequest, Store, Transaction } from '../store.js';
import { awkwardLiterals, collect, given } from './examples.js';
import { byCodePoint, MemoryModel } from './memory-model.js';

// Few enough that writes often collide.
const ids = ['7', '007', '\uff5e', '\u{1f600}'];
const predicates = ['has', 'a`\\u0041'];

const id = fc.constantFrom(...ids);
const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const several = <Value>(value: fc.Arbitrary<Value>) => fc.array(value, { maxLength: 12, size: 'max' });
const statement = fc.record({
  subject: id,
  predicate: fc.constantFrom(...predicates),
  object: fc.constantFrom(...ids, ...awkwardLiterals.slice(0, 2)),
  status: fc.constantFrom('stored', 'stored', 'refuted'),
});
const step = fc.record({
  added: several(statement),
  source: fc.constantFrom('lab', 'ward'),
  importId: optional(fc.constant('first')),
  removed: several(statement),
  described: fc.array(fc.record({ id, label: optional(id), types: fc.array(id, { maxLength: 2 }) }), {
    maxLength: 3,
  }),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const everyShapeOfRequest = (['out', 'in'] as const).flatMap((direction) =>
  [undefined, ids[0], ids[3]].flatMap((entity) =>
    [undefined, predicates[1]].flatMap((predicate) =>
      [undefined, ids[1]].map((neighbour): PageRequest => ({
        entity,
        direction,
        predicate,
        neighbour,
        limit: 3,
      })),
    ),
  ),
);

export function modelSuite(openEmpty: OpenEmpty): void {
  test('agrees with a model in memory', async () => {
    const transactions = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(transactions, several(statement), async (writes, asked) => {
        const { store } = await openEmpty();
        const model = new MemoryModel();
        for (const steps of writes) {
          await store.write(async (transaction) => {
            for (const next of steps) await apply(next, transaction, model);
          });
        }
        expect(await store.statements(asked)).toEqual(asked.map((triple) => model.find(triple)));
        await expectSame(store, model);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
}

async function apply(
  { added, source, importId, removed, described }: Step,
  transaction: Transaction,
  model: MemoryModel,
) {
  const provenance = { ...given, source, importId };
  expect(await transaction.add(added, provenance)).toEqual(added.map((next) => model.add(next, provenance)));
  await transaction.remove(removed);
  for (const triple of removed) model.remove(triple);
  await transaction.describeEntities(described);
  for (const entity of described) model.describe(entity);
}

async function expectSame(store: Store, model: MemoryModel) {
  const statements = model.statements.map((known) => ({ ...known, provenance: undefined }));
  const scanned = await collect(store.allStatements());
  expect(scanned).toHaveLength(statements.length);
  expect(new Set(scanned)).toEqual(new Set(statements));
  expect(new Set(await collect(store.allEntities()))).toEqual(new Set(model.entities.values()));
  expect((await store.predicates()).map(({ id }) => id)).toEqual([...model.predicates].sort(byCodePoint));
  expect(await store.changesSince(0)).toEqual(model.changes);

  let requests = everyShapeOfRequest.flatMap((request): PageRequest[] => [
    request,
    { ...request, status: 'refuted', limit: 1 },
    { ...request, brief: true },
  ]);
  while (requests.length > 0) {
    const pages = await store.pages(requests);
    expect(pages).toEqual(requests.map((request) => model.page(request)));
    requests = requests
      .map((request, index) => ({ ...request, after: pages[index].at(-1) }))
      .filter(({ after }) => after);
  }
}
