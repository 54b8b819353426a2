import { COST } from './cost.js';
import { initialBit, type NameIndex } from './name-index.js';
import { ROOT } from './trie.js';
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
  /** The `initialBit` of each. */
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
  let [count, initials] = [0, 0];
  for (const { node, isPrefix } of readings) {
    count += isPrefix ? counts[node] : holders.size(node);
    let top = node;
    while (trie.parents[top] !== ROOT) top = trie.parents[top];
    initials |= initialBit(trie.letterOf(top, 0));
  }
  return { length: word.length, readings, count, initials };
}
