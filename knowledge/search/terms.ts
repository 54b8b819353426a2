import { COST } from './cost.js';
import type { NameIndex } from './name-index.js';
import { initialOf, openingOf } from './sketch.js';
import { forEachSpelling } from './typos.js';

/** A shorter start of a word, with a typo in it, fits too much. */
const MIN_MISSPELLED_PREFIX = 5;

/** A word of the index that a word of the text may mean or, as a prefix, every word at or below that node. */
export interface Reading {
  node: number;
  isPrefix: boolean;
  cost: number;
}

/** One word of the text, as the index understands it. */
export interface Term {
  length: number;
  /** Cheapest first. */
  readings: Reading[];
  /** About how many names have one of them. */
  count: number;
  /** The bits of `sketch.ts` of which a name that has one must have one. */
  openings: number;
  initials: number;
}

export function termOf(names: NameIndex, word: string, { typos = 0, asPrefix = true } = {}): Term {
  const { trie, counts, holders } = names;
  const cheapest = new Map<number, Reading>();
  function note(node: number, isPrefix: boolean, cost: number) {
    const key = isPrefix ? -node : node;
    if (cost < (cheapest.get(key)?.cost ?? Infinity)) cheapest.set(key, { node, isPrefix, cost });
  }
  forEachSpelling(trie, word, typos, (node, isAtNode, made) => {
    if (counts[node] === 0) return;
    if (isAtNode && holders.size(node) > 0) note(node, false, made * COST.typo);
    if (asPrefix && (made === 0 || word.length >= MIN_MISSPELLED_PREFIX))
      note(node, true, made * COST.typo + COST.prefix);
  });

  const readings = [...cheapest.values()].sort((a, b) => a.cost - b.cost);
  const term = { length: word.length, readings, count: 0, openings: 0, initials: 0 };
  for (const { node, isPrefix } of readings) {
    const text = trie.textOf(node);
    term.count += isPrefix ? counts[node] : holders.size(node) / 2;
    term.openings |= openingOf(text, isPrefix);
    term.initials |= initialOf(text);
  }
  return term;
}
