import { Denial } from '../knowledge/access/roles.js';
import { addFacts, type FactInput, refuteFacts, removeFacts } from '../knowledge/write-facts.js';
import type { Context } from './context.js';
import type { Resolvers } from './resolvers.generated.js';

export const writes: Resolvers = {
  Mutation: {
    addFacts: (_, { facts }, context) => addFacts(context, checkSources(context, facts)),
    refuteFacts: (_, { facts, ...options }, context) =>
      refuteFacts(context, checkSources(context, facts), options),
    removeFacts: (_, { triples, ...signature }, context) => removeFacts(context, triples, signature),
  },
};

/** A write must not pass for a steward's verdict. */
export function checkSources<Input extends Pick<FactInput, 'source'>>(
  { caller }: Context,
  facts: Input[],
): Input[] {
  if (caller.role !== 'admin' && facts.some(({ source }) => source?.startsWith('steward:')))
    throw new Denial('FORBIDDEN', 'A source that starts with "steward:" is for verdicts. Give another.');
  return facts;
}
