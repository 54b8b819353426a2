import { sharedIntegers } from '../compute/shared-arrays.js';
import { inverse } from '../graph/graph.js';

/** The slots that a path takes, in order. */
export type Body = number[];

/** Rule bodies with their common beginnings merged. Node 0 is the root; a node's children are adjacent, by slot. */
export interface PathTrie {
  /** [node] → the slot that leads to it. */
  slots: Int32Array;
  /** [node] → its first child. Its last child comes just before the next node's first. */
  firstChildren: Int32Array;
  /** [node] → the rule whose body ends here, or −1. */
  rules: Int32Array;
}

export const reversed = (body: Body): Body => body.map(inverse).reverse();

export function buildTrie(bodies: Body[]): PathTrie {
  const nodes = [{ slot: -1, depth: 0, below: bodies.map((_, rule) => rule) }];
  const firstChildren: number[] = [];
  const rules: number[] = [];
  // Children join the list while it is being read, which lays the nodes out level by level.
  for (const { depth, below } of nodes) {
    firstChildren.push(nodes.length);
    rules.push(below.find((rule) => bodies[rule].length === depth) ?? -1);
    const longer = below.filter((rule) => bodies[rule].length > depth);
    longer.sort((a, b) => bodies[a][depth] - bodies[b][depth]);
    longer.forEach((rule, i) => {
      const slot = bodies[rule][depth];
      if (i === 0 || slot !== bodies[longer[i - 1]][depth]) nodes.push({ slot, depth: depth + 1, below: [] });
      nodes[nodes.length - 1].below.push(rule);
    });
  }
  return {
    slots: sharedIntegers(nodes.map(({ slot }) => slot)),
    firstChildren: sharedIntegers([...firstChildren, nodes.length]),
    rules: sharedIntegers(rules),
  };
}

/** [rule] */
export function bodiesOf({ slots, firstChildren, rules }: PathTrie): Body[] {
  const prefixes: Body[] = [[]];
  const bodies: Body[] = [];
  rules.forEach((rule, node) => {
    if (rule >= 0) bodies[rule] = prefixes[node];
    for (let child = firstChildren[node]; child < firstChildren[node + 1]; child++) {
      prefixes[child] = [...prefixes[node], slots[child]];
    }
  });
  return bodies;
}

/** [rule] → its part of the nodes' costs, each of which is split evenly among the branches that need it. */
export function costsByRule({ firstChildren, rules }: PathTrie, costsByNode: Float64Array): number[] {
  const owed = costsByNode.slice();
  const costs: number[] = [];
  rules.forEach((rule, node) => {
    const part = owed[node] / (firstChildren[node + 1] - firstChildren[node] + Number(rule >= 0));
    if (rule >= 0) costs[rule] = part;
    for (let child = firstChildren[node]; child < firstChildren[node + 1]; child++) owed[child] += part;
  });
  return costs;
}
