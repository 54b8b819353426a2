import { type Goal, TARGET, variablesOf } from './parse-question.js';

/** A goal with this many stored answers or more is a poor place to start. */
export const MANY_ANSWERS = 200;

/** A goal that links one variable to a given entity. */
export const isAnchored = (goal: Goal): boolean =>
  !goal.isNegated && variablesOf(goal).length === 1 && typeof goal.object !== 'object';

/**
 * The order in which to meet goals. Tests come as soon as they can. Otherwise it works from the far end of the pattern
 * towards the target, so that few variables are open at once and the last step has the widest choice of answers.
 */
export function planGoals(goals: Goal[], storedAnswers: (anchored: Goal) => number): Goal[] {
  const distances = distancesFromTarget(goals);
  const bound = new Set<number>();
  const costsOf = (goal: Goal): number[] => {
    const variables = variablesOf(goal);
    const open = variables.filter((variable) => !bound.has(variable));
    const nearness = -(distances.get(open[0]) ?? goals.length);
    if (open.length === 0) return [0, Number(goal.isNegated)];
    if (goal.isNegated) return [5];
    if (open.length < variables.length) return [1, nearness];
    if (!isAnchored(goal)) return [4];
    return [storedAnswers(goal) < MANY_ANSWERS ? 2 : 3, nearness, storedAnswers(goal)];
  };
  const byCost = (a: Goal, b: Goal) => {
    const [ours, theirs] = [costsOf(a), costsOf(b)];
    return ours.map((cost, i) => cost - theirs[i]).find(Boolean) ?? 0;
  };

  const waiting = [...goals];
  return goals.map(() => {
    const next = waiting.sort(byCost).shift()!;
    for (const variable of variablesOf(next)) bound.add(variable);
    return next;
  });
}

function distancesFromTarget(goals: Goal[]): Map<number, number> {
  const distances = new Map([[TARGET, 0]]);
  for (const [variable, distance] of distances)
    for (const variables of goals.map(variablesOf).filter((own) => own.includes(variable)))
      for (const other of variables) if (!distances.has(other)) distances.set(other, distance + 1);
  return distances;
}
