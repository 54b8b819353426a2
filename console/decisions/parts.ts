import type { PartFragment } from '../api/operations.generated.js';

export const partText = ({ predicate, object, value }: PartFragment) =>
  `${predicate.label} ${object?.label ?? value!.text}`;

/** A name stands by itself, but a value such as 1 needs its predicate. */
export const decisionText = (parts: PartFragment[]) =>
  parts.map((part) => part.object?.label ?? partText(part)).join(' + ');
