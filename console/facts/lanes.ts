import type { TripleFragment } from '../api/operations.generated.js';

/** A fact as it is drawn. It points right if its subject is on the left. */
export interface Step<Fact> {
  fact: Fact;
  pointsRight: boolean;
}

/** A chain of facts from left to right. It hangs from the claim's subject, its object, or both. */
export interface Lane<Fact> {
  steps: Step<Fact>[];
  joinsSubject: boolean;
  joinsObject: boolean;
}

/** Arranges the facts that match a rule between the two ends of a claim. Each fact is in exactly one lane. */
export function lanesOf<Fact extends TripleFragment>(claim: TripleFragment, facts: Fact[]): Lane<Fact>[] {
  const [left, right] = [claim.subject.id, claim.object?.id];
  const unused = new Set(facts);

  function walk(start: string | undefined, goal: string | undefined) {
    const steps: Step<Fact>[] = [];
    for (let at = start; at !== undefined;) {
      const fact = [...unused].find(({ subject, object }) => subject.id === at || object?.id === at);
      if (!fact) break;
      unused.delete(fact);
      const pointsRight = fact.subject.id === at;
      steps.push({ fact, pointsRight });
      at = pointsRight ? fact.object?.id : fact.subject.id;
      if (at !== undefined && at === goal) return { steps, arrives: true };
    }
    return { steps, arrives: false };
  }

  const lanes: Lane<Fact>[] = [];
  for (let path; (path = walk(left, right)).steps.length > 0;)
    lanes.push({ steps: path.steps, joinsSubject: true, joinsObject: path.arrives });
  for (let path; (path = walk(right, undefined)).steps.length > 0;) {
    const steps = path.steps.map(({ fact, pointsRight }) => ({ fact, pointsRight: !pointsRight })).reverse();
    lanes.push({ steps, joinsSubject: false, joinsObject: true });
  }
  for (const fact of unused)
    lanes.push({ steps: [{ fact, pointsRight: true }], joinsSubject: false, joinsObject: false });
  return lanes;
}
