import { expect, test } from '@jest/globals';
import type { OpenEmpty } from '../../testing/stores.js';
import { FILL } from '../fills.js';
import type { ScannedStatement } from '../records.js';
import { tripleKey } from '../triple-key.js';
import {
  add,
  allPages,
  awkwardIds,
  awkwardLiterals,
  collect,
  fact,
  given,
  refuted,
  triple,
  unpackGraph,
} from './examples.js';
import { byCodePoint } from './memory-model.js';

export function graphSuite(openEmpty: OpenEmpty): void {
  test('starts empty', async () => {
    const { store } = await openEmpty();
    expect(await store.predicates()).toEqual([]);
    expect(await store.entities(['jack'])).toEqual([undefined]);
    expect(await store.pages([{ direction: 'out', limit: 5 }])).toEqual([[]]);
    expect(await collect(store.allStatements())).toEqual([]);
    expect(await store.logPosition()).toBe(0);
  });

  test('counts its entities and facts', async () => {
    const { store } = await openEmpty();
    expect(await store.size()).toEqual({ entities: 0, statements: 0 });
    await add(store, [fact('jack', 'has', 'flu'), fact('jill', 'has', 'flu')]);
    expect(await store.size()).toEqual({ entities: 3, statements: 2 });
  });

  test('answers in the order asked, with repeats and unknowns', async () => {
    const { store } = await openEmpty();
    const [flu, cold] = [fact('jack', 'has', 'flu'), refuted('jack', 'has', 'cold')];
    await add(store, [flu, cold]);
    const found = await store.statements([cold, triple('flu', 'has', 'jack'), flu, cold]);
    expect(found.map((statement) => statement?.status)).toEqual(['refuted', undefined, 'stored', 'refuted']);
    const entities = await store.entities(['flu', 'jill', 'flu', 'cold']);
    expect(entities.map((entity) => entity?.id)).toEqual(['flu', undefined, 'flu', 'cold']);
  });

  test('keeps a refuted triple out of pages, and does not let a fact overwrite it', async () => {
    const { store } = await openEmpty();
    const cold = refuted('jack', 'has', 'cold');
    await add(store, [cold]);
    expect(await add(store, [fact('jack', 'has', 'cold')], { ...given, source: 'other' })).toEqual([
      'refuted',
    ]);
    expect(await store.statements([cold])).toEqual([{ ...cold, provenance: [given] }]);
    expect(await allPages(store, { entity: 'jack', direction: 'out', limit: 5 })).toEqual([]);
    expect(await collect(store.allStatements())).toEqual([cold]);
  });

  test('keeps provenance once for each source and import, oldest first', async () => {
    const { store } = await openEmpty();
    const flu = fact('jack', 'has', 'flu');
    const sources = [
      { ...given, importId: 'b' },
      given,
      { ...given, importId: 'a' },
      { ...given, source: 'lab' },
    ];
    for (const provenance of sources) await add(store, [flu, flu], provenance);
    await add(store, [flu], { ...given, writtenAt: '2025-01-01T00:00:00.000Z' });
    expect(await store.pages([{ entity: 'flu', direction: 'in', limit: 5 }])).toEqual([
      [{ ...flu, provenance: sources }],
    ]);
  });

  test('keeps a label that is not given again, and adds types', async () => {
    const { store } = await openEmpty();
    await store.write(async (transaction) => {
      await transaction.describeEntities([{ id: 'jack', label: 'Jack', types: ['Person'] }]);
      await transaction.describePredicates([
        { id: 'has', label: 'has disease' },
        { id: 'has' },
        { id: 'age' },
      ]);
    });
    await add(store, [fact('jack', 'has', 'flu')]);
    await store.write((transaction) =>
      transaction.describeEntities([{ id: 'jack', types: ['Patient', 'Person'] }]),
    );
    expect(await store.entities(['jack', 'flu'])).toEqual([
      { id: 'jack', label: 'Jack', types: ['Person', 'Patient'] },
      { id: 'flu', types: [] },
    ]);
    expect(await store.predicates()).toEqual([{ id: 'age' }, { id: 'has', label: 'has disease' }]);
  });

  test('tells awkward ids apart, and sorts them by code point', async () => {
    const { store } = await openEmpty();
    await add(
      store,
      awkwardIds.flatMap((id) => [fact(id, 'to', 'hub'), fact('hub', id, 'end'), fact('start', 'to', id)]),
    );
    const sorted = awkwardIds.toSorted(byCodePoint);
    const parts = async (
      entity: string | undefined,
      direction: 'out' | 'in',
      part: 'subject' | 'predicate' | 'object',
    ) => (await allPages(store, { entity, direction, limit: 3 })).map((found) => found[part]);
    expect(await parts('hub', 'in', 'subject')).toEqual(sorted);
    expect(await parts('hub', 'out', 'predicate')).toEqual(sorted);
    expect(await parts('start', 'out', 'object')).toEqual(sorted);
    expect([...new Set(await parts(undefined, 'out', 'subject'))]).toEqual(
      [...sorted, 'hub', 'start'].sort(byCodePoint),
    );
    expect((await store.predicates()).map(({ id }) => id)).toEqual([...sorted, 'to'].sort(byCodePoint));

    const pages = await store.pages(
      sorted.map((predicate) => ({ entity: 'hub', direction: 'out', predicate, limit: 5 })),
    );
    expect(pages.map((page) => page.map(({ predicate }) => predicate))).toEqual(sorted.map((id) => [id]));
  });

  test('tells literals apart by text, datatype and language, and from entities', async () => {
    const { store } = await openEmpty();
    const objects = ['7', '["7","string"]', ...awkwardLiterals];
    await add(
      store,
      objects.flatMap((object) => [fact('jack', 'value', object), fact('jill', 'value', object)]),
    );
    await store.write((transaction) =>
      transaction.remove(objects.map((object) => triple('jill', 'value', object))),
    );
    const found = (await allPages(store, { entity: 'jack', direction: 'out', limit: 1 })).map(
      ({ object }) => object,
    );
    expect(found.slice(0, 2)).toEqual(['7', '["7","string"]']);
    expect(new Set(found)).toEqual(new Set(objects));
    expect(await collect(store.allEntities())).toHaveLength(4);
  });

  test('packs the types and every kind of statement, whatever their text, over several batches', async () => {
    const { store } = await openEmpty();
    const many = Array.from({ length: 10_050 }, (_, index) => fact('hub', 'has', `part${index}`));
    const links = awkwardIds.map((id, at) => fact(id, awkwardIds.at(at - 1)!, awkwardIds.at(at - 2)!));
    const values = awkwardLiterals.map((literal) => fact('jack', 'is', literal));
    const [guess, confirmed] = [fact('jack', 'has', 'flu'), fact('jack', 'has', 'cold')];
    const sure = [...many, ...links, ...values, refuted('jack', 'has', 'gout'), confirmed];
    await add(store, [guess, confirmed], { ...given, source: FILL.source, importId: `${FILL.idPrefix}1` });
    await add(store, sure);
    await store.write((transaction) =>
      transaction.describeEntities(awkwardIds.map((id) => ({ id, types: [id, 'Thing'] }))),
    );

    const { statements, typed } = await unpackGraph(store);
    const spell = (all: ScannedStatement[]) =>
      all.map((one) => `${tripleKey(one)} ${one.status} ${one.isUnconfirmed}`).sort();
    expect(spell(statements)).toEqual(spell([...sure, { ...guess, isUnconfirmed: true }]));
    expect(typed.sort()).toEqual(
      awkwardIds
        .flatMap((id) => [
          [id, id],
          [id, 'Thing'],
        ])
        .sort(),
    );
  });

  test('scans a graph that takes several batches', async () => {
    const { store } = await openEmpty();
    const patients = Array.from({ length: 10_050 }, (_, index) => `patient${index}`);
    await add(
      store,
      patients.map((id) => fact(id, 'age', { text: '7', datatype: 'integer' })),
    );
    patients.sort();
    expect((await collect(store.allStatements())).map(({ subject }) => subject).sort()).toEqual(patients);
    expect((await collect(store.allEntities())).map(({ id }) => id).sort()).toEqual(patients);
  });
}
