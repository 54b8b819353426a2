import { literalKey } from '../../store/triple-key.js';
import type { Fact } from '../fact.js';
import type { Goal } from './parse-question.js';

/** Facts that meet the goals so far. */
export interface Proof {
  /** [variable] → an entity. */
  values: string[];
  /** The product of its facts' chances. It is 1 only if all are stated and confirmed. */
  score: number;
  last?: { goal: Goal; fact: Fact; before: Proof };
}

/** What is left of a question's work, and what the lack of it has cost. */
export interface Effort {
  certainSteps: number;
  /** The highest score that a proof which was given up could have reached. */
  givenUp: number;
}

export const CERTAIN = 1;
/** The most that a chance counts for, so that no rounding makes it certain. */
export const NEARLY_CERTAIN = 1 - 1e-9;
/** Missing never means false, so this is what a negated triple counts for if nothing is known of it. */
export const EVEN_CHANCE = 0.5;
/** For each goal. */
const UNCERTAIN_STEPS = 20_000;

export function giveUp(effort: Effort, score: number): void {
  effort.givenUp = Math.max(effort.givenUp, score);
}

/** The proofs that meet one more goal. Of those that agree on the variables that still matter, only the best stays. */
export class NextProofs {
  readonly #best = new Map<string, Proof>();
  #uncertainSteps = UNCERTAIN_STEPS;

  constructor(
    readonly goal: Goal,
    private readonly mattering: number[],
    private readonly minScore: number,
    readonly effort: Effort,
  ) {}

  /** Extends a proof by each fact that fits it. Facts come by falling chance. */
  extend(before: Proof, facts: readonly Fact[]): void {
    const { goal, effort } = this;
    for (const fact of facts) {
      const score = before.score * chanceOf(goal, fact);
      if (!this.wants(score)) return;
      if ((score === CERTAIN ? effort.certainSteps-- : this.#uncertainSteps--) <= 0)
        return giveUp(effort, score);
      const values = [...before.values];
      if (!bind(values, goal.subject, fact.subject) || !bind(values, goal.object, fact.object)) continue;
      const key = this.mattering.map((variable) => values[variable]).join('\0');
      if (score > (this.#best.get(key)?.score ?? 0))
        this.#best.set(key, { values, score, last: { goal, fact, before } });
    }
  }

  wants(score: number): boolean {
    return score > 0 && score >= this.minScore;
  }

  /** Whether a predicted fact could extend this proof to a score that is wanted. */
  admitsDoubt({ score }: Proof): boolean {
    return this.wants(score * NEARLY_CERTAIN);
  }

  bestFirst(): Proof[] {
    return [...this.#best.values()].sort((a, b) => b.score - a.score);
  }
}

function chanceOf({ isNegated }: Goal, { origin, probability }: Fact): number {
  if (probability !== undefined) return Math.min(isNegated ? 1 - probability : probability, NEARLY_CERTAIN);
  if (origin === 'unknown') return isNegated ? EVEN_CHANCE : 0;
  return Number((origin === 'refuted') === isNegated);
}

function bind(values: string[], end: Goal['object'], found: Fact['object']): boolean {
  if (typeof found !== 'string') return typeof end === 'object' && literalKey(end) === literalKey(found);
  return found === (typeof end === 'number' ? (values[end] ??= found) : end);
}
