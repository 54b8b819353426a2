import { textProblem, tripleProblem } from '../../store/limits.js';
import type { Statement, Triple } from '../../store/records.js';
import { LiteralError, parseLiteral } from '../literals.js';
import { importRows, type ImportTarget, type Input, type Outcome, type Tally } from './import-rows.js';

export interface FactRecord extends Triple {
  source?: string;
}

export interface FactsOrigin {
  status: Statement['status'];
  /** For the rows that name none. */
  source: string;
  /** The same on a rerun, which then adds no provenance. */
  importId: string;
}

export function importFacts(
  target: ImportTarget,
  input: Input<FactRecord>,
  origin: FactsOrigin,
): Promise<Tally> {
  const { status, importId } = origin;
  const writtenAt = new Date().toISOString();

  return importRows(input, checkFact, (records) => {
    const bySource = new Map<string, number[]>();
    for (const [index, { source = origin.source }] of records.entries())
      (bySource.get(source) ?? bySource.set(source, []).get(source)!).push(index);

    return target.write(async (transaction) => {
      const outcomes = new Array<Outcome>(records.length);
      for (const [source, indices] of bySource) {
        const statements = indices.map((index) => {
          const { subject, predicate, object } = records[index];
          return { subject, predicate, object, status };
        });
        const before = await transaction.add(statements, { source, importId, writtenAt });
        for (const [at, index] of indices.entries()) outcomes[index] = outcomeOf(statements[at], before[at]);
      }
      return outcomes;
    });
  });
}

/** The fact with its literal in canonical form, or what is wrong with it. */
export function checkFact(fact: FactRecord): FactRecord | Error {
  const problem = tripleProblem(fact) ?? textProblem(fact.source, 'source');
  if (problem || typeof fact.object === 'string') return problem ?? fact;
  try {
    return { ...fact, object: parseLiteral(fact.object) };
  } catch (error) {
    if (error instanceof LiteralError) return error;
    throw error;
  }
}

function outcomeOf({ subject, predicate, object, status }: Statement, before?: Statement['status']): Outcome {
  if (before === undefined) return 'added';
  if (before === status) return 'present';
  const parts = [subject, predicate, typeof object === 'string' ? object : object.text];
  const triple = parts.map((part) => JSON.stringify(part)).join(' ');
  return {
    problem: `Conflict: ${triple} is ${before === 'refuted' ? 'refuted' : 'a stored fact'}, and stays so`,
  };
}
