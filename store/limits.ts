import { isTime, spanOf } from './episodes/time.js';
import type { Entity, Episode, Predicate, Provenance, Triple } from './records.js';
import { StoreError } from './store-error.js';

/** The same in every store, so that a graph can move between them. */
export const limits = {
  /** In UTF-8. A key in a Neo4j index ends near 8 kB. */
  idBytes: 2048,
  /** In UTF-8. Labels and sources have this limit too. */
  literalBytes: 65_536,
  /** Neo4j has 65,536 relationship types and never frees one. */
  predicates: 10_000,
} as const;

// In Unicode mode a whole surrogate pair is one character, so only a lone half matches.
const loneSurrogate = /\p{Surrogate}/u;

/** Why no store would accept this triple; undefined if all would. */
export function tripleProblem({ subject, predicate, object }: Triple): StoreError | undefined {
  return (
    idProblem(subject, 'subject') ??
    idProblem(predicate, 'predicate') ??
    (typeof object === 'string'
      ? idProblem(object, 'object')
      : (textProblem(object.text, 'value') ??
        idProblem(object.datatype, 'datatype') ??
        idProblem(object.language, 'language tag')))
  );
}

export function episodeProblem(episode: Episode): StoreError | undefined {
  const { start, end } = episode;
  const malformed = (end === null || end === start ? [start] : [start, end]).find((time) => !isTime(time));
  if (malformed !== undefined)
    return new StoreError(
      'INVALID_INPUT',
      `${quote(malformed)} is not a time in the years 0 to 9999. Give one such as 2020-01-31 or 2020-01-31T09:30:00Z.`,
    );
  const span = end === start ? undefined : spanOf(episode);
  if (span && span.to < span.from)
    return new StoreError(
      'INVALID_INPUT',
      `The end, ${end}, is before the start, ${start}. Correct one of them.`,
    );
  return tripleProblem(episode);
}

export function entityProblem({ id, label, types }: Entity): StoreError | undefined {
  return (
    idProblem(id, 'entity') ??
    textProblem(label, 'label') ??
    types.map((type) => idProblem(type, 'type')).find(Boolean)
  );
}

export function predicateProblem({ id, label }: Predicate): StoreError | undefined {
  return idProblem(id, 'predicate') ?? textProblem(label, 'label');
}

/** `role` names the id in the message. An id that is not given has no problem. */
export function idProblem(id: string | undefined, role = 'id'): StoreError | undefined {
  if (id === '') return new StoreError('INVALID_INPUT', `The ${role} is empty. Give it some text.`);
  if (id?.includes('\0')) {
    return new StoreError('INVALID_INPUT', `The ${role} ${quote(id)} holds a NUL character. Remove it.`);
  }
  return textProblem(id, role, limits.idBytes);
}

export function textProblem(
  text: string | undefined,
  role: string,
  limit: number = limits.literalBytes,
): StoreError | undefined {
  if (text === undefined) return undefined;
  // A UTF-16 unit takes at most three bytes, so most text needs no counting.
  if (text.length * 3 > limit && Buffer.byteLength(text) > limit) {
    return new StoreError(
      'LIMIT_EXCEEDED',
      `The ${role} ${quote(text)} is ${Buffer.byteLength(text)} bytes long, and the limit is ${limit}. Shorten it.`,
    );
  }
  if (loneSurrogate.test(text)) {
    return new StoreError(
      'INVALID_INPUT',
      `The ${role} ${quote(text)} holds half of a surrogate pair, which is not Unicode text. Remove it.`,
    );
  }
  return undefined;
}

/** Why a graph cannot have this many predicates. */
export function predicateCountProblem(count: number): StoreError | undefined {
  if (count <= limits.predicates) return undefined;
  return new StoreError(
    'LIMIT_EXCEEDED',
    `This would make ${count} predicates, and the limit is ${limits.predicates}. Check that no ids or values are given as predicates.`,
  );
}

export function provenanceProblem({ source, importId }: Provenance) {
  return textProblem(source, 'source') ?? textProblem(importId, 'import id');
}

export function refuse(problem: StoreError | undefined): void {
  if (problem) throw problem;
}

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
