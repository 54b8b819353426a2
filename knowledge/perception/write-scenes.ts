import { groupBy } from '../../store/groups.js';
import { type Scene, sceneShelf } from '../../store/scenes.js';
import type { Store, Transaction } from '../../store/store.js';
import { digestOf } from '../../store/triple-key.js';
import { importRows, type Input, type Tally } from '../importing/import-rows.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { listNotes, type Paging } from '../review/list-notes.js';
import { checkBatchSize } from '../sizes.js';
import { checkScene } from './check-scene.js';

type Writable = { store: Pick<Store, 'write'> };

/** Stores every scene or none, each in place of any with its id. Counts those that are new or changed. */
export async function addScenes({ store }: Writable, scenes: readonly Scene[]): Promise<number> {
  checkBatchSize(scenes.length);
  const check = sceneChecker();
  const checked = scenes.map((scene, index) => {
    const result = check(scene);
    if (!(result instanceof Refusal)) return result;
    throw new Refusal(result.code, `Input at index ${index}: ${result.message}`, result.details);
  });
  const outcomes = await store.write((transaction) => save(transaction, checked));
  return outcomes.filter((outcome) => outcome === 'added').length;
}

/** The same from a file, where a bad scene costs only itself. One with no id is named after what it holds. */
export function importScenes(
  { store }: Writable,
  input: Input<Omit<Scene, 'id'> & { id?: string }>,
): Promise<Tally> {
  const check = sceneChecker();
  return importRows(
    input,
    (scene) => check({ ...scene, id: scene.id ?? digestOf(JSON.stringify(scene)) }),
    (scenes) => store.write((transaction) => save(transaction, scenes as Scene[])),
  );
}

/** Counts those that were there. */
export function removeScenes({ store }: Writable, ids: readonly string[]): Promise<number> {
  checkBatchSize(ids.length);
  const keys = [...new Set(ids)];
  return store.write(async (transaction) => {
    const present = await transaction.notes(sceneShelf, keys);
    await transaction.deleteNotes(sceneShelf, keys);
    return present.filter(Boolean).length;
  });
}

export async function findScene({ store }: Knowledge, id: string): Promise<Scene | undefined> {
  return (await store.notes(sceneShelf, [id]))[0];
}

export function listScenes(
  knowledge: Pick<Knowledge, 'store'>,
  { showing, ...paging }: Paging & { showing?: string },
) {
  return listNotes(knowledge, sceneShelf, { ...paging, having: { entity: showing } });
}

/** Gives a function that returns a scene as it is stored, or why it cannot be. It keeps one from replacing another. */
function sceneChecker() {
  const digests = new Map<string, string>();
  return ({ id, regions, relations }: Scene): Scene | Refusal => {
    const scene = {
      id,
      regions: regions.map((region) => ({ class: region.class, box: region.box, entity: region.entity })),
      relations: relations.map(({ subject, predicate, object }) => ({ subject, predicate, object })),
    };
    try {
      checkScene(scene);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    const digest = digestOf(JSON.stringify(scene));
    if (digest !== (digests.get(id) ?? digest))
      return new Refusal(
        'bad-input',
        `Another scene here has the id ${JSON.stringify(id)}. Give each scene whole, and once.`,
      );
    digests.set(id, digest);
    return scene;
  };
}

async function save(transaction: Transaction, scenes: Scene[]) {
  const outcomes = scenes.map(({ regions }): 'added' | 'present' | 'skipped' =>
    regions.length === 0 ? 'skipped' : 'present',
  );
  const distinct = groupBy(scenes, ({ id }) => id).filter(
    ({ indexes }) => outcomes[indexes[0]] !== 'skipped',
  );
  const stored = await transaction.notes(
    sceneShelf,
    distinct.map(({ items }) => items[0].id),
  );
  const changed = distinct.filter(({ items }, at) => JSON.stringify(items[0]) !== JSON.stringify(stored[at]));
  await transaction.putNotes(
    sceneShelf,
    changed.map(({ items }) => items[0]),
  );
  for (const { indexes } of changed) outcomes[indexes[0]] = 'added';
  return outcomes;
}
