import type { Scene, SceneRegion } from '../store/scenes.js';
import { readObjects, toText } from './json-lines.js';
import { type Columns, headerPositions } from './tables/layout.js';
import { type ReadOptions, RowError } from './tables/read-table.js';

export type SceneRecord = Omit<Scene, 'id'> & { id?: string };

const scene: Columns<'id' | 'regions' | 'relations'> = {
  aliases: {
    id: ['scene', 'image', 'filename', 'file'],
    regions: ['objects'],
    relations: ['relationships', 'triples'],
  },
  required: [['relations']],
};
// `bbox` is left out on purpose: data sets give its four numbers in at least three orders.
const region: Columns<'id' | 'class' | 'box' | 'entity'> = {
  aliases: { id: ['object', 'region'], class: ['category', 'label', 'name'], box: [], entity: [] },
  required: [['class'], ['box']],
};
const relation: Columns<'subject' | 'predicate' | 'object'> = {
  aliases: { subject: [], predicate: ['relation'], object: [] },
  required: [['subject'], ['predicate'], ['object']],
};

/** One scene a line. A relation's subject and object are regions' ids, or else their places, or regions written out. */
export function readScenes(path: string, options: ReadOptions = {}) {
  return readObjects(path, options, (json): SceneRecord[] => {
    const field = fieldsOf(json, scene, 'a scene with relations');
    const listed = listOf(field('regions') ?? [], 'regions');
    const regions = listed.map(readRegion);
    const places = new Map(regions.map((one, at) => [JSON.stringify(one), at]));
    const find = regionFinder(listed);

    /** `other` is the relation's other end: a region that is written at both is two that look alike. */
    function placeOf(end: unknown, other?: number): number {
      if (typeof end !== 'object') return find(end);
      const one = readRegion(end);
      const text = JSON.stringify(one);
      const key = other !== undefined && places.get(text) === other ? `${text} again` : text;
      if (!places.has(key)) places.set(key, regions.push(one) - 1);
      return places.get(key)!;
    }

    const relations = listOf(field('relations'), 'relations').map((item) => {
      const part = fieldsOf(item, relation, 'a relation with subject, predicate and object');
      const subject = placeOf(part('subject'));
      return {
        subject,
        predicate: nameOf(part('predicate'), 'predicate'),
        object: placeOf(part('object'), subject),
      };
    });
    return [{ id: optionalName(field('id'), 'id'), regions, relations }];
  });
}

/** Gives a function from a relation's end to its place. Ids such as 1, 2, 3 would pass for places, one too far. */
function regionFinder(listed: unknown[]): (end: unknown) => number {
  const ids = listed.map((json) => optionalName(regionFields(json)('id'), 'id'));
  const hasIds = ids.some(Boolean);
  const places = new Map(ids.map((id, place) => [id, place]));
  return (end) => {
    const place = hasIds ? places.get(nameOf(end, 'id')) : numberOf(end);
    const name = JSON.stringify(end);
    if (place === undefined) throw new RowError(`The regions have ids, but none has the id ${name}`);
    if (hasIds && places.size < ids.length) throw new RowError('Give each region an id of its own, or none');
    if (place < ids.length) return place;
    throw new RowError(`There is no region ${name}. The scene lists ${ids.length}, counted from 0`);
  };
}

const regionFields = (json: unknown) =>
  fieldsOf(json, region, 'a region with a class, and a box as [left, top, right, bottom]');

function readRegion(json: unknown): SceneRegion {
  const field = regionFields(json);
  return {
    class: nameOf(field('class'), 'class'),
    box: listOf(field('box'), 'box').map(numberOf),
    entity: optionalName(field('entity'), 'entity'),
  };
}

/** Keys are found as a table's columns are, in any letter case. */
function fieldsOf<Key extends string>(json: unknown, columns: Columns<Key>, expected: string) {
  const positions = headerPositions(Object.keys(json ?? {}), columns);
  if (!positions) throw new RowError(`Expected ${expected}, found ${JSON.stringify(json).slice(0, 100)}`);
  const values: unknown[] = Object.values(json as object);
  return (key: Key) => values[positions[key] ?? values.length];
}

function listOf(json: unknown, name: string): unknown[] {
  if (!Array.isArray(json)) throw new RowError(`The ${name} should be a list`);
  return json;
}

const nameOf = (json: unknown, name: string) => toText(json, name).trim();
const optionalName = (json: unknown, name: string) => nameOf(json ?? '', name) || undefined;
const numberOf = (json: unknown) =>
  typeof json === 'number' || (typeof json === 'string' && json.trim()) ? Number(json) : NaN;
