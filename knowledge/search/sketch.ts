import { mix } from '../../ml/compute/random.js';
import { COST } from './cost.js';

/**
 * A sketch is one integer that rules most names out of a search: some bits for how its words begin, under a rounded
 * down cost. It lies beside the name in each word's list, since going anywhere else in memory takes ten times as long.
 */
const OPENING_BITS = 24;
const ANY_OPENING = 2 ** OPENING_BITS - 1;
const MAX_LETTERS = 63;

/** The bit for a word's first two letters. A prefix of one letter could have any. */
export function openingOf(word: string, isPrefix = false): number {
  if (isPrefix && word.length < 2) return ANY_OPENING;
  return 1 << ((mix(word.charCodeAt(0), word.charCodeAt(1) || 0) >>> 0) % OPENING_BITS);
}

export const initialOf = (word: string): number => 1 << (word.charCodeAt(0) % 32);

export function sketchOf(words: string[], cost: number): number {
  return words.reduce((bits, word) => bits | openingOf(word), roundedDown(cost) << OPENING_BITS);
}

/** A name with a higher sketch costs more than this. */
export function highestSketch(cost: number): number {
  return cost < 0 ? -1 : (roundedDown(Math.min(cost, COST.typo - 1)) << OPENING_BITS) | ANY_OPENING;
}

function roundedDown(cost: number): number {
  const letters = Math.min(MAX_LETTERS, Math.floor((cost % COST.id) / COST.letter));
  return cost < COST.id ? letters : MAX_LETTERS + 1 + letters;
}
