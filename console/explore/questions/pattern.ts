import type { Clause, Term } from '../../../schema/types.generated.js';
import type { Choice } from '../../facts/entity-picker.js';
import { endOf } from '../../facts/fact.js';
import { readEnd, type Row, writeEnd } from './rows.js';

const variable = (label: string): Choice => ({ label, isVariable: true });

/** A variable's name is also its label, so that the server's messages name what the page shows. */
export const TARGET = 'the answer';
export const ANSWER = writeEnd(variable(TARGET));
export const OTHERS = [...'ABCDEFGH'].map((letter) => writeEnd(variable(`something ${letter}`)));

export const isFinished = (row: Row): row is Required<Row> =>
  Boolean(row.subject && row.predicate && row.object);

export const isAlternative = ({ mode }: Row) => mode.startsWith('or');

/** The variables in use, and one more. */
export function variablesFor(rows: Row[]): Choice[] {
  const used = rows.flatMap(({ subject, object }) => [subject, object]);
  const fresh = OTHERS.find((end) => !used.includes(end));
  return [ANSWER, ...OTHERS.filter((end) => used.includes(end) || end === fresh)].map(readEnd);
}

/** The finished rows as clauses. `or` joins a row to the one above, and binds more tightly than `and`. */
export function clausesOf(rows: Row[], answerType?: string): Clause[] {
  function termOf(end: string): Term {
    const choice = readEnd(end);
    if (choice.isVariable) return { variable: choice.label, type: end === ANSWER ? answerType : undefined };
    const { object, value } = endOf(choice);
    return { id: object, value };
  }
  const groups: Clause[][] = [];
  for (const row of rows) {
    if (groups.length === 0 || !isAlternative(row)) groups.push([]);
    if (!isFinished(row)) continue;
    const triple = { subject: termOf(row.subject), predicate: row.predicate, object: termOf(row.object) };
    groups.at(-1)!.push(row.mode.endsWith('not') ? { not: triple } : triple);
  }
  return groups.flatMap((group) => (group.length > 1 ? { or: group } : group));
}
