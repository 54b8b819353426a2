import type { Dataset } from '../../ml/graph/dataset.js';
import type { Triples } from '../../ml/graph/graph.js';
import { TripleList } from '../../ml/graph/triples.js';
import type { Literal, ScannedStatement, Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { readTombstones, type Tombstone } from '../../store/tombstones.js';
import { tripleKey } from '../../store/triple-key.js';
import { isLink } from '../fact.js';
import { learnAttribute } from './attributes.js';
import type { Link } from './predictor.js';
import type { Names, Vocabulary } from './vocabulary.js';

export type GraphSource = Pick<
  Store,
  'allEntities' | 'allStatements' | 'logPosition' | 'changesSince' | 'notePage'
>;

/** The store's graph, held compactly. Replaying the log from `position` makes up for writes during the reading. */
export interface Snapshot {
  position: number;
  /** Newest first. The graph was read after these erasures. */
  tombstones: Tombstone[];
  /** The names behind the numbers in `stored`, `refuted` and `typed`, whose objects are types. */
  names: string[];
  stored: Triples;
  refuted: Triples;
  typed: Triples;
  /** The stored facts with a literal, by predicate. */
  values: Map<string, { subject: string; literal: Literal }[]>;
}

export async function readSnapshot(
  store: GraphSource,
  onProgress?: (facts: number) => void,
): Promise<Snapshot> {
  const position = await store.logPosition();
  const tombstones = await readTombstones(store);
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const lists = { stored: new TripleList(), refuted: new TripleList(), typed: new TripleList() };
  const values: Snapshot['values'] = new Map();
  const take = ({ subject, predicate, object, status, isUnconfirmed }: ScannedStatement) => {
    // The model would otherwise learn from its own guesses.
    if (isUnconfirmed) return;
    if (typeof object === 'string')
      lists[status].push(numberOf(subject), numberOf(predicate), numberOf(object));
    else if (status === 'stored' && !values.get(predicate)?.push({ subject, literal: object })) {
      values.set(predicate, [{ subject, literal: object }]);
    }
  };
  let facts = 0;
  for await (const statements of store.allStatements()) {
    statements.forEach(take);
    onProgress?.((facts += statements.length));
  }
  for await (const entities of store.allEntities()) {
    for (const { id, types } of entities)
      for (const type of types) lists.typed.push(numberOf(id), 0, numberOf(type));
  }
  const [stored, refuted, typed] = [lists.stored, lists.refuted, lists.typed].map((list) => list.finish());
  return { position, tombstones, names: [...numbers.keys()], stored, refuted, typed, values };
}

/** Those of the names whose numbers are in any of the columns. */
export function namesUsed(names: string[], columns: Int32Array[]): string[] {
  const isUsed = new Uint8Array(names.length);
  for (const column of columns) for (const number of column) isUsed[number] = 1;
  return names.filter((_, number) => isUsed[number]);
}

/** Names for a new model. They are sorted, so that either store, filled in any order, trains the same model. */
export function namesIn(snapshot: Snapshot, heldOut: Triple[] = []): Names {
  const { tombstones, names, stored, refuted, typed, values } = snapshot;
  const sorted = (columns: Int32Array[], more: string[] = []) =>
    [...new Set([...namesUsed(names, columns), ...more])].sort();
  const ends = [stored.subjects, stored.objects, refuted.subjects, refuted.objects, typed.subjects];
  const valued = [...values.values()].flatMap((facts) => facts.map(({ subject }) => subject));
  const heldOutEnds = heldOut.filter(isLink).flatMap(({ subject, object }) => [subject, object]);
  return {
    entities: sorted(ends, valued.concat(heldOutEnds)),
    lastTombstone: tombstones.at(0)?.key,
    types: sorted([typed.objects]),
    links: sorted([stored.predicates, refuted.predicates]),
    refutedLinks: sorted([refuted.predicates]),
    attributes: [...values.keys()].sort().map((predicate) =>
      learnAttribute(
        predicate,
        values.get(predicate)!.map(({ literal }) => literal),
      ),
    ),
  };
}

/** In the vocabulary's numbers. New entities get numbers; predicates and types that it lacks are left out. */
export function encodeSnapshot(snapshot: Snapshot, vocabulary: Vocabulary): Dataset {
  const { names } = snapshot;
  const { signature } = vocabulary;
  const list = new TripleList();
  const entity = (name: number) => vocabulary.ensureEntity(names[name]);
  for (const status of ['stored', 'refuted'] as const) {
    const { subjects, predicates, objects } = snapshot[status];
    predicates.forEach((name, i) => {
      const link = vocabulary.link(names[name]);
      if (link === undefined) return;
      list.push(
        entity(subjects[i]),
        status === 'stored' ? link : signature.refutations[link],
        entity(objects[i]),
      );
    });
  }
  snapshot.typed.objects.forEach((name, i) => {
    const type = vocabulary.type(names[name]);
    if (type !== undefined) list.push(entity(snapshot.typed.subjects[i]), signature.typePredicate, type);
  });
  for (const [name, facts] of snapshot.values) {
    const attribute = vocabulary.attribute(name);
    for (const { subject, literal } of attribute ? facts : []) {
      for (const node of attribute!.classesOf(literal))
        list.push(vocabulary.ensureEntity(subject), attribute!.predicate, node);
    }
  }
  return { signature, hashes: vocabulary.hashes(), triples: list.finish() };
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
