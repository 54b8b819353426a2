import { Refusal } from '../knowledge/refusal.js';
import { toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

export const access: Resolvers = {
  Query: {
    viewer: (_, __, { caller }) => ({ name: caller.name, role: toEnum(caller.role) }),
  },
};

/** For what must not be done anonymously. A caller with a credential always has a name by now. */
export function named<Args extends { steward?: string }>({ steward, ...args }: Args) {
  if (steward === undefined)
    throw new Refusal('bad-input', 'steward is missing. Give the name of who decides.');
  return { ...args, steward };
}
