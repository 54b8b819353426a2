// What a task's inputs look like, learned from its cases. `features.ts` applies it.
import type { Case, History, Input, Observation } from './history.js';
import { learnScale, type Scale } from './scale.js';

export interface EncodedInput extends Input {
  /** For amounts and dates. */
  scale?: Scale;
  /** The symbols that have columns of their own. Rarer ones are known only by their latent factors. */
  symbols: number[];
}

export interface Encoding {
  inputs: EncodedInput[];
  /** The median days between two steps: the unit of all ages, so that hours serve as well as years. */
  typicalGap: number;
}

const MAX_SYMBOL_COLUMNS = 250;
const MIN_CASES_PER_SYMBOL = 5;

export function learnEncoding(inputs: Input[], cases: Case[]): Encoding {
  const amounts = inputs.map((): number[] => []);
  const caseCounts = inputs.map(() => new Map<number, number>());
  const gaps: number[] = [];
  for (const { history } of cases) {
    const seen = new Set<string>();
    for (const [{ input, value }, day] of datedObservations(history)) {
      const { kind } = inputs[input];
      if (kind === 'amount') amounts[input].push(value);
      else if (kind === 'date' && value <= day) amounts[input].push(day - value);
      else if (kind === 'symbol' && seen.size < seen.add(`${input} ${value}`).size)
        caseCounts[input].set(value, (caseCounts[input].get(value) ?? 0) + 1);
    }
    const { steps } = history;
    for (let at = 1; at < steps.length; at++)
      if (steps[at].day > steps[at - 1].day) gaps.push(steps[at].day - steps[at - 1].day);
  }
  const commonest = caseCounts
    .flatMap((counts, input) => Array.from(counts, ([symbol, count]) => ({ input, symbol, count })))
    .filter(({ count }) => count >= MIN_CASES_PER_SYMBOL)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_SYMBOL_COLUMNS);
  return {
    inputs: inputs.map(({ kind, isTimeless }, at) => ({
      kind,
      isTimeless,
      scale: kind === 'symbol' ? undefined : learnScale(amounts[at]),
      symbols: commonest.filter(({ input }) => input === at).map(({ symbol }) => symbol),
    })),
    typicalGap: Float64Array.from(gaps).sort()[gaps.length >> 1] ?? 1,
  };
}

function* datedObservations({ facts, steps }: History): Generator<[Observation, number]> {
  for (const fact of facts) yield [fact, steps[steps.length - 1].day];
  for (const { observations, day } of steps) for (const observation of observations) yield [observation, day];
}
