import { BestMatches, type Match } from './best-matches.js';
import { MAX_WORDS, prefixesIn } from './cost.js';
import type { Directory } from './directory.js';
import { matchTerms } from './match-terms.js';
import { spellingOf } from './name-index.js';
import { termOf } from './terms.js';
import { respacings } from './typos.js';
import { lettersIn, wordsOf } from './words.js';

/** The letters that a text needs for one typo, and for two. A word needs as many for both to be in it. */
const LETTERS_FOR_TYPOS = [4, 8];

/** The entities whose names are closest to a text, best first. They depend on nothing but the names. */
export function findMatches(
  directory: Directory,
  text: string,
  first: number,
  admits?: (entity: number) => boolean,
): Match[] {
  if (first === 0) return [];
  const { names } = directory;
  const best = new BestMatches(directory, first, admits);
  const withId = directory.find(text) ?? directory.find(text.trim());
  if (withId !== undefined && admits?.(withId) !== false)
    best.offer({ entity: withId, cost: 0, otherWords: 0 });
  const words = wordsOf(text, MAX_WORDS);
  if (words.length === 0) return best.list();

  const spelling = spellingOf(text);
  const literal = { terms: words.map((word) => termOf(names, word)), typos: 0, spelling };
  matchTerms(names, literal, best);
  const maxTypos = LETTERS_FOR_TYPOS.filter((least) => lettersIn(words) >= least).length;
  if (maxTypos === 0 || withId !== undefined || best.list().length === first) return best.list();

  // A text that is spelled as some name is no typo, even if the filter leaves that name out: Jack is not Back pain.
  const unfiltered = admits ? new BestMatches(directory, 1) : best;
  if (admits) matchTerms(names, literal, unfiltered);
  const closest = unfiltered.list().at(0);
  if (closest && prefixesIn(closest.cost) === 0) return best.list();

  // While the text starts some names, it is probably being typed, and only a near miss of a whole name is added.
  const isWholeName = best.list().length > 0;
  const asPrefix = !isWholeName;
  const isUnknown = literal.terms.map(({ readings }) => readings.length === 0);
  const unknown = isUnknown.filter(Boolean).length;
  function matchWith(typos: number) {
    if (unknown > typos) return;
    const terms = words.map((word, at) => {
      const spare = typos - unknown + Number(isUnknown[at]);
      const most = isUnknown[at] && word.length >= LETTERS_FOR_TYPOS[1] ? 2 : 1;
      return termOf(names, word, { typos: Math.min(spare, most), asPrefix });
    });
    matchTerms(names, { terms, typos, isWholeName, spelling }, best);
  }

  matchWith(1);
  for (const respaced of respacings(words, (word) => names.holders.size(names.trie.find(word)) > 0)) {
    const terms = respaced.map((word) => termOf(names, word, { asPrefix: false }));
    matchTerms(names, { terms, typos: 1, isRespaced: true, isWholeName, spelling }, best);
  }
  if (maxTypos > 1 && best.list().length === 0) matchWith(2);
  return best.list();
}
