import { batchesOf } from '../../store/groups.js';
import { commonest } from '../commonest.js';
import { followGoal, listOf, type Search, testGoal } from './meet-goal.js';
import { type Goal, TARGET, variablesOf } from './parse-question.js';
import { isAnchored, MANY_ANSWERS, planGoals } from './plan-goals.js';
import { CERTAIN, type Effort, NextProofs, type Proof } from './proofs.js';

const MAX_HINTS = 200;
const ENTITIES_PER_TRIP = 2000;

/**
 * The best proof of all the goals for each value of the target, best first. It is the max-product recursion of QTO
 * (Bai et al., 2023), on a beam as in CQD (Arakelyan et al., 2021), except that certain proofs are never pruned.
 */
export async function prove(
  search: Search,
  goals: Goal[],
  minScore: number,
  effort: Effort,
): Promise<Proof[]> {
  const anchors = await answersAtAnchors(search, goals);
  const plan = planGoals(goals, (goal) => anchors.get(goal)?.length ?? 0);
  const types = goals.flatMap((goal) => goal.types);
  const bound = new Set<number>();
  let proofs: Proof[] = [{ values: [], score: CERTAIN }];

  for (const [place, goal] of plan.entries()) {
    const later = plan.slice(place + 1);
    const opened = variablesOf(goal).filter((variable) => !bound.has(variable));
    for (const variable of opened) bound.add(variable);
    const demands = types.filter(({ variable }) => opened.includes(variable));
    // A variable with a type matters until that is checked, or a proof that fails the check could oust one that passes.
    const needed = [TARGET, ...later.flatMap(variablesOf), ...demands.map(({ variable }) => variable)];
    const mattering = [...bound].filter((variable) => needed.includes(variable));

    const next = new NextProofs(goal, mattering, minScore, effort);
    if (opened.length === 0) await testGoal(search, proofs, next);
    else {
      const rivals = later.filter((other) => variablesOf(other)[0] === opened[0]);
      const favoured = rivals.flatMap((other) => anchors.get(other) ?? []);
      await followGoal(search, proofs, next, commonest(MAX_HINTS, favoured));
    }
    proofs = next.bestFirst();
    for (const { variable, type } of demands) proofs = await ofType(search, proofs, variable, type);
  }
  return proofs;
}

/** The first stored answers of each anchored goal. A lone goal has no use for them. */
async function answersAtAnchors({ store }: Search, goals: Goal[]): Promise<Map<Goal, string[]>> {
  const anchored = goals.filter(isAnchored);
  if (anchored.length < 2) return new Map();
  const pages = await store.pages(anchored.map((goal) => ({ ...listOf(goal), limit: MANY_ANSWERS })));
  return new Map(
    anchored.map((goal, i) => {
      const end = typeof goal.subject === 'number' ? 'subject' : 'object';
      return [goal, pages[i].map((fact) => fact[end]).filter((id) => typeof id === 'string')];
    }),
  );
}

async function ofType({ store }: Search, proofs: Proof[], variable: number, type: string): Promise<Proof[]> {
  const fitting = new Set<string>();
  for (const ids of batchesOf([...new Set(proofs.map(({ values }) => values[variable]))], ENTITIES_PER_TRIP))
    for (const entity of await store.entities(ids)) if (entity?.types.includes(type)) fitting.add(entity.id);
  return proofs.filter(({ values }) => fitting.has(values[variable]));
}
