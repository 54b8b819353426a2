/** Longer words are cut to this, in names and in searches alike. */
const MAX_WORD_LENGTH = 48;

/** Letters that Unicode does not split into plain ones. */
const PLAIN: Record<string, string> = {
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ð: 'D',
  Ħ: 'H',
  Æ: 'AE',
  Œ: 'OE',
  Þ: 'TH',
  ẞ: 'SS',
};
/** Only marks that are diacritics: the others are the vowels of scripts such as Devanagari. */
const FOLDED_AWAY = /(?=\p{M})\p{Diacritic}|[\p{Default_Ignorable_Code_Point}'’ʼʻØŁĐÐĦÆŒÞẞ]/gu;
const NOT_ASCII = /[^ -~]/;

/** Most IRIs of a graph share this, so it tells none apart. */
const NAMESPACE = /^\s*https?:\/\/\S*[/#](?=[^\s/#])/i;
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan']
  .map((script) => `\\p{Script_Extensions=${script}}`)
  .join('');
const LETTER = '[\\p{L}\\p{M}\\p{N}]';
const RUN = new RegExp(`([${LETTER}&&[${UNSPACED}]]+)|[${LETTER}--[${UNSPACED}]]+`, 'gv');

/**
 * The first words of a text, without case or accents. A script with no spaces gives a word at each character, made
 * of it and the next, so that any part of a name can be found. A text of signs alone, such as `%`, is one word.
 */
export function wordsOf(text: string, limit: number): string[] {
  const folded = fold(text.replace(NAMESPACE, ''));
  const words: string[] = [];
  RUN.lastIndex = 0;
  for (let run; words.length < limit && (run = RUN.exec(folded));) {
    if (run[1]) words.push(...pairsOf(run[1], limit - words.length));
    else words.push(run[0].slice(0, MAX_WORD_LENGTH));
  }
  return words.length > 0 || !folded.trim() ? words : [folded.trim().slice(0, MAX_WORD_LENGTH)];
}

/** Upper case, because it also joins ß with ss and the two forms of sigma. */
function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toUpperCase().replaceAll("'", '');
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(FOLDED_AWAY, (character) => PLAIN[character] ?? '');
}

function pairsOf(run: string, limit: number): string[] {
  const characters = Array.from(run);
  return characters.slice(0, limit).map((character, at) => character + (characters[at + 1] ?? ''));
}

export const lettersIn = (words: string[]): number => words.reduce((sum, word) => sum + word.length, 0);
