import type { Dataset } from '../../ml/graph/dataset.js';
import type { Triples } from '../../ml/graph/graph.js';
import { blankTriples, COLUMNS, countOf, TripleList } from '../../ml/graph/triples.js';
import type { Literal, ScannedStatement, Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { readTombstones, type Tombstone } from '../../store/tombstones.js';
import { tripleKey } from '../../store/triple-key.js';
import { isLink } from '../fact.js';
import { inRanges, inSlices } from '../in-slices.js';
import { learnAttribute } from './attributes.js';
import { NameTable } from './name-table.js';
import type { Link } from './predictor.js';
import type { Names, Vocabulary } from './vocabulary.js';

export type GraphSource = Pick<Store, 'packedGraph' | 'logPosition' | 'changesSince' | 'notePage'>;

/** The store's graph, held compactly. Replaying the log from `position` makes up for writes during the reading. */
export interface Snapshot {
  position: number;
  /** Newest first. The graph was read after these erasures. */
  tombstones: Tombstone[];
  /** The names behind the numbers in `stored`, `refuted` and `typed`, whose objects are types. */
  names: NameTable;
  stored: Triples;
  refuted: Triples;
  typed: Triples;
  /** The stored facts with a literal, by predicate. */
  values: Map<string, { subject: string; literal: Literal }[]>;
}

/** How many numbers are worked through between looks at the clock. */
const STEP = 4096;
const UNKNOWN = -1;

export async function readSnapshot(
  store: GraphSource,
  onProgress?: (facts: number) => void,
): Promise<Snapshot> {
  const position = await store.logPosition();
  const tombstones = await readTombstones(store);
  const names = new NameTable();
  const [stored, typed]: Triples[][] = [[], []];
  const refuted = new TripleList();
  const values: Snapshot['values'] = new Map();
  const confirmedFills = new TripleList();
  let facts = 0;
  function take({ subject, predicate, object, status, isUnconfirmed }: ScannedStatement) {
    // The model would otherwise learn from its own guesses.
    if (isUnconfirmed) return;
    if (typeof object === 'string') {
      const list = status === 'stored' ? confirmedFills : refuted;
      list.push(names.add(subject), names.add(predicate), names.add(object));
    } else if (status === 'stored' && !values.get(predicate)?.push({ subject, literal: object })) {
      values.set(predicate, [{ subject, literal: object }]);
    }
  }
  for await (const { types, links, others = [] } of store.packedGraph()) {
    if (types) {
      const [subjects, objects] = [names.addAll(types.entities), names.addAll(types.types)];
      typed.push({ subjects, predicates: new Int32Array(subjects.length), objects });
    }
    if (!links) continue;
    const [subjects, predicates, objects] = COLUMNS.map((column) => names.addAll(links[column]));
    stored.push({ subjects, predicates, objects });
    others.forEach(take);
    onProgress?.((facts += subjects.length + others.length));
  }
  return {
    position,
    tombstones,
    names,
    stored: await joinInSlices([...stored, confirmedFills.finish()]),
    refuted: refuted.finish(),
    typed: await joinInSlices(typed),
    values,
  };
}

async function joinInSlices(parts: Triples[]): Promise<Triples> {
  const joined = blankTriples(parts.reduce((total, part) => total + countOf(part), 0));
  let next = 0;
  await inSlices(parts, (part) => {
    for (const column of COLUMNS) joined[column].set(part[column], next);
    next += countOf(part);
  });
  return joined;
}

/** The names of those numbers below `count` that are in any of the columns. */
export function namesUsed(
  count: number,
  nameOf: (number: number) => string,
  columns: Int32Array[],
): string[] {
  const isUsed = new Uint8Array(count);
  for (const column of columns) for (let i = 0; i < column.length; i++) isUsed[column[i]] = 1;
  const names: string[] = [];
  for (let number = 0; number < count; number++) if (isUsed[number]) names.push(nameOf(number));
  return names;
}

/** Names for a new model. They are sorted, so that either store, filled in any order, trains the same model. */
export function namesIn(snapshot: Snapshot, heldOut: Triple[] = []): Names {
  const { tombstones, names, stored, refuted, typed, values } = snapshot;
  const used = (...columns: Int32Array[]) => namesUsed(names.size, (number) => names.nameOf(number), columns);
  const ends = used(stored.subjects, stored.objects, refuted.subjects, refuted.objects, typed.subjects);
  const valued = [...values.values()].flatMap((facts) => facts.map(({ subject }) => subject));
  const heldOutEnds = heldOut.filter(isLink).flatMap(({ subject, object }) => [subject, object]);
  return {
    entities: NameTable.of(ends.concat(valued, heldOutEnds).sort()).packed,
    lastTombstone: tombstones.at(0)?.key,
    types: used(typed.objects).sort(),
    links: used(stored.predicates, refuted.predicates).sort(),
    refutedLinks: used(refuted.predicates).sort(),
    attributes: [...values.keys()].sort().map((predicate) =>
      learnAttribute(
        predicate,
        values.get(predicate)!.map(({ literal }) => literal),
      ),
    ),
  };
}

/** In the vocabulary's numbers. New entities get numbers; predicates and types that it lacks are left out. */
export async function encodeSnapshot(snapshot: Snapshot, vocabulary: Vocabulary): Promise<Dataset> {
  const { names, stored, refuted, typed } = snapshot;
  const { signature } = vocabulary;
  const valued = await encodeValues(snapshot, vocabulary);
  const all = blankTriples(countOf(stored) + countOf(refuted) + countOf(typed) + countOf(valued));
  let count = 0;
  const [entityOf, linkOf, typeOf] = [
    renumbering(names, (name) => vocabulary.ensureEntity(name)),
    renumbering(names, (name) => vocabulary.link(name)),
    renumbering(names, (name) => vocabulary.type(name)),
  ];
  for (const { subjects, predicates, objects } of [stored, refuted]) {
    const isRefuted = subjects === refuted.subjects;
    await inRanges(subjects.length, STEP, (from, to) => {
      for (let i = from; i < to; i++) {
        const link = linkOf(predicates[i]);
        if (link === UNKNOWN) continue;
        all.subjects[count] = entityOf(subjects[i]);
        all.predicates[count] = isRefuted ? signature.refutations[link] : link;
        all.objects[count++] = entityOf(objects[i]);
      }
    });
  }
  await inRanges(countOf(typed), STEP, (from, to) => {
    for (let i = from; i < to; i++) {
      const type = typeOf(typed.objects[i]);
      if (type === UNKNOWN) continue;
      all.subjects[count] = entityOf(typed.subjects[i]);
      all.predicates[count] = signature.typePredicate;
      all.objects[count++] = type;
    }
  });
  const [subjects, predicates, objects] = COLUMNS.map((column) => {
    all[column].set(valued[column], count);
    return all[column].subarray(0, count + countOf(valued));
  });
  return { signature, hashes: vocabulary.hashes(), triples: { subjects, predicates, objects } };
}

async function encodeValues({ values }: Snapshot, vocabulary: Vocabulary): Promise<Triples> {
  const list = new TripleList();
  for (const [name, facts] of values) {
    const attribute = vocabulary.attribute(name);
    if (!attribute) continue;
    await inSlices(facts, ({ subject, literal }) => {
      for (const node of attribute.classesOf(literal))
        list.push(vocabulary.ensureEntity(subject), attribute.predicate, node);
    });
  }
  return list.finish();
}

/** Gives a function from a name's number in `names` to its other number, which is looked up once. */
function renumbering(names: NameTable, numberOf: (name: string) => number | undefined) {
  // Raised by 2, so that 0 can stand for a name that has not been met.
  const raised = new Int32Array(names.size);
  return (number: number) => (raised[number] ||= (numberOf(names.nameOf(number)) ?? UNKNOWN) + 2) - 2;
}

export function distinctLinks(triples: readonly Triple[]): Link[] {
  return [...new Map(triples.filter(isLink).map((link) => [tripleKey(link), link])).values()];
}

/** Those of the links whose names the vocabulary knows, in its numbers. */
export function encodeLinks(links: readonly Link[], vocabulary: Vocabulary): Triples {
  const list = new TripleList();
  for (const { subject, predicate, object } of links) {
    const [from, link, to] = [
      vocabulary.entity(subject),
      vocabulary.link(predicate),
      vocabulary.entity(object),
    ];
    if (from !== undefined && link !== undefined && to !== undefined) list.push(from, link, to);
  }
  return list.finish();
}
