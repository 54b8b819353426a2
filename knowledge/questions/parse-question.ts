import type { Literal } from '../../store/records.js';
import { enforce, Refusal } from '../refusal.js';
import { parseObject, type ValueInput } from '../triple-input.js';

/** An entity, a variable or, as an object, a value. Ids and variables are kept apart, so that any id is safe. */
export interface Term extends ValueInput {
  id?: string;
  variable?: string;
  /** The variable stands only for entities of this type. */
  type?: string;
}

/** A triple, or one of `and`, `or` and `not`. */
export interface Clause {
  subject?: Term;
  predicate?: string;
  object?: Term;
  and?: readonly Clause[];
  or?: readonly Clause[];
  not?: Clause;
}

/** A triple that must be true, or false. A number is a variable. */
export interface Goal {
  subject: string | number;
  predicate: string;
  object: string | number | Literal;
  isNegated: boolean;
  /** The types that its variables must have. */
  types: { variable: number; type: string }[];
}

/** The variable that answers. */
export const TARGET = 0;

const ADVICE = 'Split the question.';
const DEPTH = { name: 'nesting', maximum: 10, unit: 'levels of clauses', advice: ADVICE };
const SIZE = {
  name: 'pattern',
  maximum: 32,
  unit: 'triples, once each or is multiplied out',
  advice: ADVICE,
};

export const variablesOf = ({ subject, object }: Goal): number[] =>
  [subject, object].filter((end) => typeof end === 'number');

/** The ways in which all the clauses can hold: each is a list of goals. */
export function parseQuestion(target: string, where: readonly Clause[]): Goal[][] {
  const names = [target];

  function endOf({ id, variable, type, ...value }: Term, types: Goal['types']): Goal['object'] {
    if ([id, variable, value.value].filter((part) => part !== undefined).length !== 1)
      throw mistake('A term has exactly one of id, variable and value');
    if (variable === undefined) {
      if (type !== undefined) throw mistake('A type goes with a variable');
      return parseObject({ ...value, object: id }, 'In a term');
    }
    if (value.datatype || value.language)
      throw mistake('A variable stands for an entity, so it has no datatype or language');
    if (!names.includes(variable)) names.push(variable);
    if (type !== undefined) types.push({ variable: names.indexOf(variable), type });
    return names.indexOf(variable);
  }

  function waysOf(clause: Clause, isNegated: boolean, depth: number): Goal[][] {
    enforce(DEPTH, depth);
    const { subject, predicate, object, and, or, not } = clause;
    const parts = [subject, predicate, object].filter((part) => part !== undefined).length;
    if (parts % 3 !== 0 || [subject, and, or, not].filter(Boolean).length !== 1)
      throw mistake('A clause has a subject, a predicate and an object, or else one of and, or and not');
    if (not) return waysOf(not, !isNegated, depth + 1);
    if (subject) {
      const types: Goal['types'] = [];
      const from = endOf(subject, types);
      if (typeof from === 'object') throw mistake('A value cannot be a subject');
      return [[{ subject: from, predicate: predicate!, object: endOf(object!, types), isNegated, types }]];
    }
    const members = (and ?? or)!;
    if (members.length === 0) throw mistake('A list of clauses cannot be empty');
    // De Morgan's laws take each not down to the triples.
    const needsAll = Boolean(and) !== isNegated;
    let ways: Goal[][] = needsAll ? [[]] : [];
    for (const member of members) {
      const own = waysOf(member, isNegated, depth + 1);
      ways = needsAll ? ways.flatMap((way) => own.map((more) => [...way, ...more])) : [...ways, ...own];
      enforce(SIZE, ways.flat().length);
    }
    return ways;
  }

  const ways = waysOf({ and: where }, false, 0);
  for (const goals of ways) {
    const found = goals.filter(({ isNegated }) => !isNegated).flatMap(variablesOf);
    const lost = [TARGET, ...goals.flatMap(variablesOf)].find((variable) => !found.includes(variable));
    if (lost !== undefined)
      throw mistake(
        `The variable ${JSON.stringify(names[lost])} must be in a triple that is not negated` +
          (ways.length > 1 ? ', whichever branch of an or is taken' : ''),
      );
  }
  return ways;
}

const mistake = (message: string) => new Refusal('bad-input', `${message}.`);
