import { checkTriple } from '../knowledge/check-triples.js';
import type { Triple } from '../knowledge/knowledge.js';
import { listAudit } from '../knowledge/review/audit.js';
import { decide, verdictOn } from '../knowledge/review/decide.js';
import { isUndone, undo } from '../knowledge/review/undo.js';
import { named } from './access.js';
import type { Context } from './context.js';
import { fromEnum, toEnum } from './enums.js';
import type { Resolvers } from './resolvers.generated.js';

const believed = async (context: Context, triple?: Triple) =>
  triple ? await checkTriple(context, triple) : null;

export const verdicts: Resolvers = {
  Query: {
    auditTrail: (_, { action, ...query }, context) =>
      listAudit(context, { ...query, action: action && fromEnum(action) }),
  },
  Mutation: {
    decide: (_, { verdicts, ...signature }, context) =>
      decide(
        context,
        verdicts.map((input) => ({ ...input, verdict: fromEnum(input.verdict) })),
        named(signature).steward,
      ),
    undo: (_, { ids, ...signature }, context) => undo(context, ids, named(signature)),
  },
  Fact: {
    verdict: async (fact, _, context) => (await verdictOn(context, fact)) ?? null,
  },
  AuditEntry: {
    action: ({ action }) => toEnum(action),
    fact: ({ triple }, _, context) => believed(context, triple),
    episode: ({ triple, when }) => (triple && when ? { ...triple, ...when, origin: 'unknown' } : null),
    replacement: ({ replacement }, _, context) => believed(context, replacement),
    predicate: ({ triple, predicate }) => triple?.predicate ?? predicate ?? null,
    redacted: ({ redacted = false }) => redacted,
    undone: (entry, _, context) => isUndone(context, entry),
  },
};
