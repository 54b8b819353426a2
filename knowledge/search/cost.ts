/**
 * A match has one number, its cost, and the lowest comes first. Each of these outweighs all that follow it. The lowest
 * bits are a hash of the entity's id, so that ties do not depend on the order of writes, and few need comparing.
 */
export const COST = {
  typo: 2 ** 31,
  /** The name is the id of an entity that has a label. */
  id: 2 ** 30,
  /** A word of the text only starts a word of the name. */
  prefix: 2 ** 25,
  /** A letter of the name. */
  letter: 2 ** 17,
  alias: 2 ** 16,
  /** Counted for a name with just the text's words: once if accents or signs differ, twice if the order does. */
  difference: 2 ** 14,
} as const;

export const MAX_LETTERS_COUNTED = COST.prefix / COST.letter - 1;
/** Of a search. Those after them are ignored. */
export const MAX_WORDS = COST.id / COST.prefix - 1;

export const typosIn = (cost: number): number => Math.floor(cost / COST.typo);
export const prefixesIn = (cost: number): number => Math.floor((cost % COST.id) / COST.prefix);
