import type { Knowledge } from '../knowledge.js';
import type { BestMatches } from './best-matches.js';
import { COST, typosIn } from './cost.js';
import { type NameIndex, REMOVED } from './name-index.js';
import { highestSketch } from './sketch.js';
import type { Reading, Term } from './terms.js';
import { ROOT } from './trie.js';

/** A shorter list of names is quicker to go through again than to remember. */
const LONG_LIST = 64;
/** Of the words' lists, which have two for each name. */
const ITEMS_PER_PIECE = 4096;

export interface Wanted {
  terms: Term[];
  /** Exactly this many. */
  typos: number;
  /** Matches that cost less have been offered already. */
  least?: number;
  /** A typo that was put right before the terms were made. */
  isRespaced?: boolean;
  /** Only names with no further word. */
  isWholeName?: boolean;
  /** `spellingOf` the text. */
  spelling: number;
}

/**
 * Offers the names that have a word of their own for each term. It goes through those that have the rarest term, and
 * skips every branch of the trie, and every name, that cannot beat the matches so far. Writes may come in while it pauses,
 * so it keeps to the names that were there at its start, and holds on to no link of the trie and no address of a list.
 */
export async function matchTerms(
  names: NameIndex,
  wanted: Wanted,
  best: BestMatches,
  pause: Knowledge['pause'],
) {
  const { terms, typos, least = typos * COST.typo, isRespaced, isWholeName } = wanted;
  if (terms.some(({ readings }) => readings.length === 0)) return;
  await pause?.();
  const { trie, holders, costs, initials, entities, size: nameCount } = names;
  const rarest = terms.reduce((a, b) => (b.count < a.count ? b : a));
  const others = terms.filter((term) => term !== rarest);
  const [openings, neededInitials] = [
    others.map((term) => term.openings),
    others.map((term) => term.initials),
  ];
  const floorOfOthers = others.reduce(
    (sum, { readings }) => sum + readings[0].cost,
    isRespaced ? COST.typo : 0,
  );
  const costOf = pricer(names, wanted);

  function consider(name: number, floor: number): void {
    if (name >= nameCount || !hasEach(initials[name], neededInitials)) return;
    if (floor + costs[name] > best.threshold || costs[name] === REMOVED) return;
    const otherWords = names.wordCountOf(name) - terms.length;
    if (otherWords < 0 || (isWholeName && otherWords > 0) || best.admits?.(entities[name]) === false) return;
    const cost = costOf(name);
    if (typosIn(cost) === typos) best.offer({ entity: entities[name], cost, otherWords });
  }

  function scanPiece(word: number, from: number, length: number, floor: number): void {
    const { items } = holders;
    let highest = highestSketch(best.threshold - floor);
    for (let at = holders.start(word) + from, end = at + length; at < end; at += 2) {
      if (items[at + 1] > highest || !hasEach(items[at + 1], openings)) continue;
      const { threshold } = best;
      consider(items[at], floor);
      if (best.threshold < threshold) highest = highestSketch(best.threshold - floor);
    }
  }

  const scanned = new Set<number>();
  let work = 0;
  for (const { node: top, isPrefix, cost } of rarest.readings) {
    if (typosIn(cost + floorOfOthers) > typos) continue;
    const floor = Math.max(cost + floorOfOthers, least);
    for (const waiting = [top]; waiting.length > 0;) {
      const node = waiting.pop()!;
      if (floor + names.leastCosts[node] > best.threshold || names.counts[node] === 0) continue;
      if (isPrefix) trie.stackChildren(node, waiting);
      const size = holders.size(node);
      if (size >= LONG_LIST && scanned.size === scanned.add(node).size) continue;
      for (let from = 0; from < size; from += ITEMS_PER_PIECE) {
        const length = Math.min(ITEMS_PER_PIECE, size - from);
        scanPiece(node, from, length, floor);
        if ((work += length) < ITEMS_PER_PIECE) continue;
        work = 0;
        await pause?.();
      }
    }
  }
}

function hasEach(bits: number, masks: number[]): boolean {
  for (let at = 0; at < masks.length; at++) if (!(bits & masks[at])) return false;
  return true;
}

/** Gives a function for the cost of a name, which is infinite if it does not match. */
function pricer(names: NameIndex, { terms, spelling, isRespaced }: Wanted): (name: number) => number {
  const { trie, words, ends } = names;
  const readingsAt = new Map<number, { term: number; reading: Reading }[]>();
  terms.forEach(({ readings }, term) => {
    for (const reading of readings)
      if (!readingsAt.get(reading.node)?.push({ term, reading }))
        readingsAt.set(reading.node, [{ term, reading }]);
  });
  // A short term also starts the word that a longer one needs, so the longer ones choose first.
  const turns = terms.map((_, term) => term).sort((a, b) => terms[b].length - terms[a].length);
  /** [place in the name × term] */
  const table: number[] = [];
  const places: number[] = [];

  return (name) => {
    const size = names.wordCountOf(name);
    for (let cell = 0; cell < size * terms.length; cell++) table[cell] = Infinity;
    for (let place = 0; place < size; place++) {
      const word = words[ends[name - 1] + place];
      for (let node = word; node !== ROOT; node = trie.parents[node]) {
        const found = readingsAt.get(node);
        if (!found) continue;
        for (const { term, reading } of found) {
          const cell = place * terms.length + term;
          if (reading.isPrefix || node === word) table[cell] = Math.min(table[cell], reading.cost);
        }
      }
    }

    let cost = isRespaced ? COST.typo : 0;
    for (const term of turns) {
      let least = Infinity;
      for (let place = 0; place < size; place++) {
        if (table[place * terms.length + term] >= least) continue;
        least = table[place * terms.length + term];
        places[term] = place;
      }
      if (least === Infinity) return least;
      cost += least;
      table.fill(Infinity, places[term] * terms.length, (places[term] + 1) * terms.length);
    }
    if (size === terms.length && cost % COST.typo === 0) {
      if (places.some((place, term) => place !== term)) cost += 2 * COST.difference;
      else if (cost === 0 && names.spellings[name] !== spelling) cost += COST.difference;
    }
    return cost + names.costs[name];
  };
}
