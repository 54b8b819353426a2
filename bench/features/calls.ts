import type { Surmise } from '../../index.js';

export const INTERFACES = ['HTTP', 'Library', 'MCP', 'CLI'] as const;
export type Call = () => Promise<unknown>;
/** For each feature, a call through each interface that offers it. */
export type Calls = Record<string, Partial<Record<(typeof INTERFACES)[number], Call>>>;

export interface Clients {
  http: <Data>(query: string, variables?: object) => Promise<Data>;
  graph: Surmise;
  mcp: (tool: string, input: object) => Promise<unknown>;
  cli: (...args: string[]) => Promise<unknown>;
  /** For files. */
  folder: string;
}

export const FACT = 'subject { id label } predicate { id label } object { id label } origin probability';

/** A stride that is prime spreads the rounds over a list, whatever its order. */
export const pick = <Item>(items: Item[], round: number) => items[(round * 7919) % items.length];
