import { findEvidence } from '../knowledge/find-evidence.js';
import { wordRule } from '../knowledge/word-rule.js';
import type { Resolvers } from './resolvers.generated.js';

export const evidence: Resolvers = {
  Fact: {
    evidence: (fact, { first }, context) => findEvidence(context, fact, first),
  },
  Evidence: {
    summary: ({ rule }, _, context) => wordRule(context, rule),
    facts: ({ facts }) => facts.filter(({ origin }) => origin === 'stored'),
    refuted: ({ facts }) => facts.filter(({ origin }) => origin === 'refuted'),
  },
  Rule: {
    summary: (rule, _, context) => wordRule(context, rule),
  },
};
