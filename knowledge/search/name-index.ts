import { withRoom } from '../../ml/compute/growth.js';
import { mix } from '../../ml/compute/random.js';
import { COST, MAX_LETTERS_COUNTED } from './cost.js';
import { Lists } from './lists.js';
import { initialOf, sketchOf } from './sketch.js';
import { ROOT, Trie } from './trie.js';
import { lettersIn, wordsOf } from './words.js';

/** The cost of a name that has been removed. */
export const REMOVED = -1;
const MAX_NAME_WORDS = 64;

/** Tells apart names that have the same words, such as C++ and C#. */
export function spellingOf(text: string): number {
  const plain = text.trim().toLowerCase().normalize();
  let hash = 0;
  for (let at = 0; at < plain.length; at++) hash = mix(hash, plain.charCodeAt(at));
  return hash & 0xffff;
}

/** Names by their words. A word is a node of the trie, and names are numbered from 1. */
export class NameIndex {
  size = 1;
  removed = 0;
  readonly trie = new Trie((upper, lower) => {
    this.#makeRoomForWords();
    this.counts[upper] = this.counts[lower];
    this.leastCosts[upper] = this.leastCosts[lower];
  });
  /** [word] → each name that has it, then that name's sketch. Removed names stay. */
  readonly holders = new Lists();
  /** [node] → how often names have a word at or below it, and a floor under the costs of those names. */
  counts = new Int32Array(1);
  leastCosts = new Int32Array(1);

  /** [name] */
  entities = new Int32Array(1);
  /** The part of a match's cost that does not depend on the search. It may rise, but never fall. */
  costs = new Int32Array(1);
  /** The `initialOf` each of its words. */
  initials = new Int32Array(1);
  spellings = new Uint16Array(1);
  /** Its words end here in `words`, and start where those of the name before it end. */
  ends = new Int32Array(1);
  words = new Int32Array(0);

  add(entity: number, text: string, extraCost: number): number {
    const words = wordsOf(text, MAX_NAME_WORDS);
    const cost = extraCost + COST.letter * Math.min(lettersIn(words), MAX_LETTERS_COUNTED);
    const name = this.size++;
    if (name === this.entities.length) this.#makeRoomForNames();
    this.entities[name] = entity;
    this.costs[name] = cost;
    this.spellings[name] = spellingOf(text);
    const sketch = sketchOf(words, cost);
    let end = this.ends[name - 1];
    this.words = withRoom(this.words, end + words.length);
    for (const letters of words) {
      const word = this.trie.add(letters);
      this.#makeRoomForWords();
      this.words[end++] = word;
      this.initials[name] |= initialOf(letters);
      this.holders.pushPair(word, name, sketch);
      for (let node = word; node !== ROOT; node = this.trie.parents[node])
        if (this.counts[node]++ === 0 || cost < this.leastCosts[node]) this.leastCosts[node] = cost;
    }
    this.ends[name] = end;
    return name;
  }

  remove(name: number): void {
    this.costs[name] = REMOVED;
    this.removed++;
    for (const word of this.words.subarray(this.ends[name - 1], this.ends[name]))
      for (let node = word; node !== ROOT; node = this.trie.parents[node]) this.counts[node]--;
  }

  wordCountOf(name: number): number {
    return this.ends[name] - this.ends[name - 1];
  }

  #makeRoomForWords(): void {
    if (this.trie.size <= this.counts.length) return;
    this.counts = withRoom(this.counts, this.trie.size);
    this.leastCosts = withRoom(this.leastCosts, this.trie.size);
  }

  #makeRoomForNames(): void {
    this.entities = withRoom(this.entities, this.size);
    this.costs = withRoom(this.costs, this.size);
    this.initials = withRoom(this.initials, this.size);
    this.spellings = withRoom(this.spellings, this.size);
    this.ends = withRoom(this.ends, this.size);
  }
}
