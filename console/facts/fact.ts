import type { TripleInput } from '../../schema/types.generated.js';
import type { TripleFragment } from '../api/operations.generated.js';
import type { Choice } from './entity-picker.js';

export function inputOf({ subject, predicate, object, value }: TripleFragment): TripleInput {
  const end = value
    ? { value: value.text, datatype: value.datatype, language: value.language ?? undefined }
    : { object: object!.id };
  return { subject: subject.id, predicate: predicate.id, ...end };
}

/** What a steward chose, as the end of a triple. A literal's datatype goes by its looks, unless one is given. */
export function endOf({ id, label }: Choice, like?: TripleFragment['value']): Partial<TripleInput> {
  if (id !== undefined) return { object: id };
  if (like) return { value: label, datatype: like.datatype, language: like.language ?? undefined };
  const isNumber = Number.isFinite(Number(label)) && String(Number(label)) === label;
  return { value: isNumber ? Number(label) : ['true', 'false'].includes(label) ? label === 'true' : label };
}

export const keyOf = (triple: TripleFragment) => JSON.stringify(inputOf(triple));

export const objectText = ({ object, value }: TripleFragment) => object?.label ?? value!.text;

export const textOf = (triple: TripleFragment) =>
  `${triple.subject.label} ${triple.predicate.label} ${objectText(triple)}`;
