import type { Limit } from '../knowledge/refusal.js';

const ASK_FOR_LESS = 'Split it into several requests.';

/** The limits on a whole request. Those on a page and a batch are in `knowledge/sizes.ts`. */
export const limits = {
  body: { name: 'body', maximum: 2_000_000, unit: 'bytes', advice: ASK_FOR_LESS },
  tokens: { name: 'tokens', maximum: 20_000, unit: 'tokens', advice: 'Pass long inputs as variables.' },
  names: { name: 'names', maximum: 1000, unit: 'fields, aliases and fragments', advice: ASK_FOR_LESS },
  depth: { name: 'depth', maximum: 20, unit: 'levels', advice: ASK_FOR_LESS },
  cost: {
    name: 'cost',
    maximum: 400_000,
    unit: 'points',
    advice: 'Lower first on nested lists, name a predicate, or ask for stored facts only.',
  },
  rate: {
    name: 'rate',
    maximum: 30_000,
    unit: 'requests a minute',
    advice: 'Wait as long as Retry-After says.',
  },
  time: { name: 'time', maximum: 30, unit: 'seconds', advice: 'Ask for less at once, or try again later.' },
} satisfies Record<string, Limit>;
