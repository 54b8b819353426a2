import { withRoom } from '../compute/growth.js';
import { sharedIntegers } from '../compute/shared-arrays.js';
import { type Graph, isForward, predicateOf, type Triples } from './graph.js';

export const COLUMNS = ['subjects', 'predicates', 'objects'] as const;

export function blankTriples(count: number): Triples {
  return {
    subjects: sharedIntegers(count),
    predicates: sharedIntegers(count),
    objects: sharedIntegers(count),
  };
}

/** Collects triples, without an object for each. */
export class TripleList {
  #values = new Int32Array(0);
  #length = 0;

  push(subject: number, predicate: number, object: number): void {
    this.#values = withRoom(this.#values, this.#length + 3);
    this.#values[this.#length++] = subject;
    this.#values[this.#length++] = predicate;
    this.#values[this.#length++] = object;
  }

  finish(): Triples {
    const [subjects, predicates, objects] = [0, 1, 2].map((part) => {
      const column = sharedIntegers(this.#length / 3);
      for (let i = 0; i < column.length; i++) column[i] = this.#values[3 * i + part];
      return column;
    });
    return { subjects, predicates, objects };
  }
}

export function triplesOf(triples: Iterable<readonly number[]>): Triples {
  const list = new TripleList();
  for (const [subject, predicate, object] of triples) list.push(subject, predicate, object);
  return list.finish();
}

export function countOf(triples: Triples): number {
  return triples.subjects.length;
}

export function filterTriples(triples: Triples, keep: (index: number) => boolean): Triples {
  const isKept = new Uint8Array(countOf(triples));
  let count = 0;
  for (let i = 0; i < isKept.length; i++) count += isKept[i] = keep(i) ? 1 : 0;
  const kept = blankTriples(count);
  for (const column of COLUMNS) {
    const [from, to] = [triples[column], kept[column]];
    for (let i = 0, next = 0; next < count; i++) if (isKept[i]) to[next++] = from[i];
  }
  return kept;
}

/** At most `limit` of them, evenly spaced. */
export function sampleTriples(triples: Triples, limit: number): Triples {
  const stride = Math.ceil(countOf(triples) / limit);
  return filterTriples(triples, (i) => i % stride === 0);
}

export function joinTriples(...parts: Triples[]): Triples {
  const joined = blankTriples(parts.reduce((total, part) => total + countOf(part), 0));
  let next = 0;
  for (const part of parts) {
    for (const column of COLUMNS) joined[column].set(part[column], next);
    next += countOf(part);
  }
  return joined;
}

export function triplesIn(graph: Graph): Triples {
  const list = new TripleList();
  for (let entity = 0; entity < graph.entityCount; entity++) {
    for (let edge = graph.starts[entity]; edge < graph.ends[entity]; edge++) {
      if (isForward(graph.slots[edge]))
        list.push(entity, predicateOf(graph.slots[edge]), graph.neighbours[edge]);
    }
  }
  return list.finish();
}

/** The triples' places in the order of their predicates, and where each predicate's begin. */
export function placesByPredicate({ predicates }: Triples, predicateCount: number) {
  const firsts = new Int32Array(predicateCount + 1);
  for (const predicate of predicates) firsts[predicate + 1]++;
  for (let predicate = 0; predicate < predicateCount; predicate++) firsts[predicate + 1] += firsts[predicate];
  const next = firsts.slice();
  const places = new Int32Array(predicates.length);
  predicates.forEach((predicate, place) => (places[next[predicate]++] = place));
  return { places, firsts };
}
