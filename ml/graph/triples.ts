import { sharedIntegers } from '../compute/shared-arrays.js';
import type { Triples } from './graph.js';

export function triplesOf(list: readonly (readonly [subject: number, predicate: number, object: number])[]): Triples {
  const column = (index: number) => sharedIntegers(list.map((triple) => triple[index]));
  return { subjects: column(0), predicates: column(1), objects: column(2) };
}

export function countOf(triples: Triples): number {
  return triples.subjects.length;
}

export function filterTriples(triples: Triples, keep: (index: number) => boolean): Triples {
  const kept = triples.subjects.map((_, index) => index).filter(keep);
  const column = (values: Int32Array) => sharedIntegers(kept.map((index) => values[index]));
  return {
    subjects: column(triples.subjects),
    predicates: column(triples.predicates),
    objects: column(triples.objects),
  };
}

export function joinTriples(...parts: Triples[]): Triples {
  const column = (name: keyof Triples) => {
    const values = sharedIntegers(parts.reduce((total, part) => total + countOf(part), 0));
    parts.reduce((offset, part) => (values.set(part[name], offset), offset + countOf(part)), 0);
    return values;
  };
  return { subjects: column('subjects'), predicates: column('predicates'), objects: column('objects') };
}
