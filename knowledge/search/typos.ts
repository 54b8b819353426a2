import { ROOT, type Trie } from './trie.js';

/** A typo never adds, drops or changes a digit: patient 17 is no misspelling of patient 18. */
const isDigit = (letter: number) => letter >= 48 && letter <= 57;

/**
 * Visits each place in the trie that a word leads to with at most so many typos: a letter too many, too few or wrong,
 * or two swapped. The place is at a node or, unless `isAtNode`, on the edge to it. It may be visited more than once.
 */
export function forEachSpelling(
  trie: Trie,
  word: string,
  maxTypos: number,
  visit: (node: number, isAtNode: boolean, typos: number) => void,
): void {
  function follow(node: number, read: number, letter: number, at: number, typos: number): void {
    const next = trie.step(node, read, letter);
    if (next !== ROOT) walk(next, next === node ? read + 1 : 1, at, typos);
  }

  /** `read` letters of the node's edge and `at` letters of the word lie behind. */
  function walk(node: number, read: number, at: number, typos: number): void {
    const isAtNode = read === trie.lengths[node];
    if (at < word.length) follow(node, read, word.charCodeAt(at), at + 1, typos);
    else if (node !== ROOT) visit(node, isAtNode, typos);
    if (typos === maxTypos) return;

    if (mayChange(at)) walk(node, read, at + 1, typos + 1);
    if (!isAtNode) stray(node, read + 1, at, typos + 1);
    else
      for (let child = trie.firstChildren[node]; child !== ROOT; child = trie.nextSiblings[child])
        stray(child, 1, at, typos + 1);
  }

  /** Goes on after a letter of the trie that the word does not have here. */
  function stray(node: number, read: number, at: number, typos: number): void {
    const letter = trie.letterOf(node, read - 1);
    if (at + 1 < word.length && letter === word.charCodeAt(at + 1) && (mayChange(at) || mayChange(at + 1)))
      follow(node, read, word.charCodeAt(at), at + 2, typos);
    if (isDigit(letter)) return;
    walk(node, read, at, typos);
    if (mayChange(at)) walk(node, read, at + 1, typos);
  }

  const mayChange = (at: number) => at < word.length && !isDigit(word.charCodeAt(at));
  walk(ROOT, 0, 0, 0);
}

/** The known words that these become if one space is taken out, put in, put for a letter, or moved by one. */
export function respacings(words: string[], isKnown: (word: string) => boolean): string[][] {
  const unknown = words.flatMap((word, at) => (isKnown(word) ? [] : [at]));
  const found: string[][] = [];
  function replace(at: number, count: number, ...parts: string[]) {
    if (unknown.every((place) => place >= at && place < at + count) && parts.every(isKnown))
      found.push(words.toSpliced(at, count, ...parts));
  }
  const isInNumber = (text: string, cut: number) =>
    isDigit(text.charCodeAt(cut - 1)) && isDigit(text.charCodeAt(cut));

  words.forEach((word, at) => {
    for (let cut = 1; cut < word.length; cut++) {
      if (!isInNumber(word, cut)) replace(at, 1, word.slice(0, cut), word.slice(cut));
      if (!isDigit(word.charCodeAt(cut))) replace(at, 1, word.slice(0, cut), word.slice(cut + 1));
    }
    const joined = word + words[at + 1];
    if (at + 1 === words.length || isInNumber(joined, word.length)) return;
    replace(at, 2, joined);
    for (const cut of [word.length - 1, word.length + 1])
      if (!isInNumber(joined, cut)) replace(at, 2, joined.slice(0, cut), joined.slice(cut));
  });
  return found;
}
