import type { Knowledge } from '../knowledge.js';
import { BestMatches, type Match } from './best-matches.js';
import { COST, MAX_WORDS } from './cost.js';
import type { Directory } from './directory.js';
import { matchTerms, type Wanted } from './match-terms.js';
import { spellingOf } from './name-index.js';
import { termOf } from './terms.js';
import { respacings } from './typos.js';
import { lettersIn, wordsOf } from './words.js';

/** The letters that a text needs for one typo, and for two. A word needs as many for both to be in it. */
const LETTERS_FOR_TYPOS = [4, 8];
/** More words than this hardly start a name by accident. */
const MAX_WORDS_OF_NEAR_MISS = 2;

/** The entities whose names are closest to a text, best first. They depend on nothing but the names. */
export async function findMatches(
  directory: Directory,
  text: string,
  first: number,
  admits?: (entity: number) => boolean,
  pause?: Knowledge['pause'],
): Promise<Match[]> {
  if (first === 0) return [];
  const { names } = directory;
  const best = new BestMatches(directory, first, admits);
  const match = (wanted: Wanted, into = best) => matchTerms(names, wanted, into, pause);
  const withId = directory.find(text) ?? directory.find(text.trim());
  if (withId !== undefined && admits?.(withId) !== false)
    best.offer({ entity: withId, cost: 0, otherWords: 0 });
  const words = wordsOf(text, MAX_WORDS);
  if (words.length === 0) return best.list();

  const spelling = spellingOf(text);
  const wholeWords = {
    terms: words.map((word) => termOf(names, word, { asPrefix: false })),
    typos: 0,
    spelling,
  };
  const begun = words.map((word) => termOf(names, word));
  await match(wholeWords);
  const isSpelled = best.list().length > 0;
  await match({ terms: begun, typos: 0, least: COST.prefix, spelling });
  const maxTypos = LETTERS_FOR_TYPOS.filter((least) => lettersIn(words) >= least).length;
  if (maxTypos === 0 || withId !== undefined || best.list().length === first) return best.list();

  // A text that is spelled as some name is no typo, even if the filter leaves that name out: Jack is not Back pain.
  const unfiltered = admits && new BestMatches(directory, 1);
  if (unfiltered) await match(wholeWords, unfiltered);
  if (isSpelled || unfiltered?.list().length) return best.list();

  // While the text starts some names, it is probably being typed, and only a near miss of a whole name is added.
  const isWholeName = best.list().length > 0;
  if (isWholeName && words.length > MAX_WORDS_OF_NEAR_MISS) return best.list();
  const asPrefix = !isWholeName;
  const unknown = words.flatMap((_, at) => (begun[at].readings.length === 0 ? [at] : []));
  const asTyped = asPrefix ? begun : wholeWords.terms;
  // One word is suspected at a time, so that the others narrow the search.
  for (const [at, word] of words.entries()) {
    if (unknown.some((other) => other !== at) || words.indexOf(word) < at) continue;
    const terms = asTyped.with(at, termOf(names, word, { typos: 1, asPrefix }));
    await match({ terms, typos: 1, isWholeName, spelling });
  }
  for (const respaced of respacings(words, (word) => names.holders.size(names.trie.find(word)) > 0)) {
    const terms = respaced.map((word) => termOf(names, word, { asPrefix: false }));
    await match({ terms, typos: 1, isRespaced: true, isWholeName, spelling });
  }
  if (maxTypos < 2 || unknown.length > 2 || best.list().length > 0) return best.list();

  const terms = words.map((word, at) => {
    if (!unknown.includes(at)) return termOf(names, word, { typos: unknown.length < 2 ? 1 : 0 });
    return termOf(names, word, { typos: unknown.length < 2 && word.length >= LETTERS_FOR_TYPOS[1] ? 2 : 1 });
  });
  await match({ terms, typos: 2, spelling });
  return best.list();
}
