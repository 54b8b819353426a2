import { firstAtLeast } from '../../ml/compute/search.js';
import type { Literal } from '../../store/records.js';
import { literalKey } from '../../store/triple-key.js';

/**
 * The model knows only entities, so each literal stands for a few made-up ones, its classes. A number or a date is in
 * one range of each of several widths, so that near values share some classes. Any other value is its own class, if
 * several facts have it.
 */
export interface Attribute {
  predicate: string;
  /** For each width, the values at which one range gives way to the next, in order. */
  cuts: Literal[][];
  values: Literal[];
  /** The 10th, 50th and 90th percentile of its numbers or dates, if there are enough. */
  spread?: [Literal, Literal, Literal];
}

export type ValueClass = { kind: 'value'; text: string } | { kind: 'range'; from?: string; to?: string };

/** How many ranges of equal population there are at each width. */
const RANGE_COUNTS = [3, 7, 20];
const MIN_FACTS_PER_RANGE = 8;
const MIN_FACTS_PER_VALUE = 3;
const MIN_FACTS_FOR_SPREAD = 30;
const NUMBER_TYPES =
  /^(integer|decimal|double)$|XMLSchema#(float|int|long|short|byte|gYear|\w+Integer|unsigned\w+)$/;

/** Where a number or a date lies on a line. A time with no zone is read as UTC, so that the machine's does not matter. */
export function magnitudeOf({ text, datatype }: Literal): number | undefined {
  let magnitude = NaN;
  if (NUMBER_TYPES.test(datatype)) magnitude = Number(text);
  if (datatype === 'date') magnitude = Date.parse(text);
  if (datatype === 'dateTime') magnitude = Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(text) ? text : `${text}Z`);
  return Number.isFinite(magnitude) ? magnitude : undefined;
}

export function learnAttribute(predicate: string, literals: Literal[]): Attribute {
  const ordered: { literal: Literal; magnitude: number }[] = [];
  const counted = new Map<string, { literal: Literal; count: number }>();
  for (const literal of literals) {
    const magnitude = magnitudeOf(literal);
    if (magnitude !== undefined) ordered.push({ literal, magnitude });
    else
      counted.set(literalKey(literal), {
        literal,
        count: (counted.get(literalKey(literal))?.count ?? 0) + 1,
      });
  }
  ordered.sort((a, b) => a.magnitude - b.magnitude);
  const magnitudes = ordered.map(({ magnitude }) => magnitude);
  const cuts = RANGE_COUNTS.filter((count) => ordered.length >= count * MIN_FACTS_PER_RANGE).map((count) => {
    // A cut never splits equal values. One that would fall before the very first goes after its run instead.
    const places = Array.from({ length: count - 1 }, (_, i) => {
      const quantile = magnitudes[Math.floor(((i + 1) * ordered.length) / count)];
      return firstAtLeast(magnitudes, quantile) || magnitudes.lastIndexOf(quantile) + 1;
    });
    return [...new Set(places)]
      .filter((place) => place < ordered.length)
      .map((place) => ordered[place].literal);
  });
  const values = [...counted]
    .filter(([, { count }]) => count >= MIN_FACTS_PER_VALUE)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { literal }]) => literal);
  const percentile = (share: number) => ordered[Math.floor(share * ordered.length)].literal;
  return {
    predicate,
    cuts: cuts.filter((list) => list.length > 0),
    values,
    spread:
      ordered.length < MIN_FACTS_FOR_SPREAD ? undefined : [percentile(0.1), percentile(0.5), percentile(0.9)],
  };
}

/** An attribute's classes: its values, then its ranges. */
export function classesOf({ cuts, values }: Attribute): ValueClass[] {
  const ranges = cuts.flatMap((list) =>
    [undefined, ...list].map((from, i): ValueClass => ({
      kind: 'range',
      from: from?.text,
      to: list.at(i)?.text,
    })),
  );
  return [...values.map(({ text }): ValueClass => ({ kind: 'value', text })), ...ranges];
}

/** Gives a function from a literal to its places in `classesOf`. */
export function classifier({ cuts, values }: Attribute): (literal: Literal) => number[] {
  const places = new Map(values.map((value, place) => [literalKey(value), place]));
  const boundaries = cuts.map((list) => list.map((cut) => magnitudeOf(cut)!));
  return (literal) => {
    const magnitude = magnitudeOf(literal);
    if (magnitude === undefined)
      return [places.get(literalKey(literal))].filter((place) => place !== undefined);
    let first = values.length;
    return boundaries.map((list) => {
      const place = first + list.filter((boundary) => boundary <= magnitude).length;
      first += list.length + 1;
      return place;
    });
  };
}
