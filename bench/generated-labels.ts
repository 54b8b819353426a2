import { randomBelow, seededRandom } from '../ml/compute/random.js';

const VOCABULARY = 2_000_000;

/**
 * Gives a function for one label after another, in the likeness of some real ones. It has as many words as one of
 * them. Words follow Zipf's law: the real ones lead, and the rest are made up from their runs of three letters.
 */
export function labelMaker(real: string[]): () => string {
  const labels = real.map((label) => label.match(/\p{L}+/gu) ?? [label]);
  const counts = new Map<string, number>();
  for (const word of labels.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const commonest = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const followers = new Map<string, string[]>();
  for (const word of commonest.map((letters) => `  ${letters} `))
    for (let at = 2; at < word.length; at++)
      if (!followers.get(word.slice(at - 2, at))?.push(word[at]))
        followers.set(word.slice(at - 2, at), [word[at]]);

  function madeUp(rank: number): string {
    const random = seededRandom(rank);
    let word = '  ';
    do {
      const letters = followers.get(word.slice(-2))!;
      word += letters[randomBelow(letters.length, random)];
    } while (!word.endsWith(' '));
    return word.trim();
  }

  const random = seededRandom(0);
  function nextWord(): string {
    const rank = Math.floor(VOCABULARY ** random()) - 1;
    return commonest[rank] ?? madeUp(rank);
  }
  return () => labels[randomBelow(labels.length, random)].map(nextWord).join(' ');
}
