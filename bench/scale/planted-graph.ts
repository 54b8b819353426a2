import { join } from 'node:path';
import { writeText } from '../../formats/text-file.js';
import { mix, type Random, randomBelow, seededRandom, shuffle } from '../../ml/compute/random.js';
import { firstAtLeast } from '../../ml/compute/search.js';

// Entities live in communities of one size, so a larger graph has more of them, and larger hubs. Neither the ids nor
// the order of the files give a community away.

/** [type] → its members in each community. */
const MEMBERS = [216, 120, 72, 48, 36, 30, 24, 18, 18, 9, 6, 3];
const COMMUNITY_SIZE = MEMBERS.reduce((a, b) => a + b);

/** The ten predicates of each type of subject, with their facts for each 600 subjects. */
const PATTERNS = [
  // The object is of the subject's community.
  ...[780, 420, 210, 90].map((facts) => ({ pattern: 'local' as const, facts })),
  // The object is one of the community's favourites, which are mostly hubs.
  ...[540, 300, 160].map((facts) => ({ pattern: 'favourite' as const, facts })),
  // The object is two hops away, along two given predicates.
  ...[720, 480, 300].map((facts) => ({ pattern: 'chain' as const, facts })),
];
export const FACTS_PER_ENTITY = PATTERNS.reduce((sum, { facts }) => sum + facts, 0) / COMMUNITY_SIZE;
const UNCHAINED = PATTERNS.filter(({ pattern }) => pattern !== 'chain').length;
const FAVOURITES = 8;
/** The share of the draws that follow no pattern. */
const NOISE = 0.15;
const TEST_FACTS = 1500;
const LINES_PER_CHUNK = 50_000;
/** A prime, so that stepping by it visits every place once. */
const STRIDE = 7_368_787;

interface Predicate {
  range: number;
  /** Sorted: subject × entities + object. */
  pairs: Float64Array;
}

/** From 0 up, by Zipf's law. */
const zipfBelow = (limit: number, random: Random) => Math.floor((limit + 1) ** random()) - 1;

function plant(entityCount: number, random: Random): Predicate[] {
  const communities = entityCount / COMMUNITY_SIZE;
  const firsts = MEMBERS.map((_, type) => MEMBERS.slice(0, type).reduce((a, b) => a + b, 0));
  const member = (community: number, type: number, rank: number) =>
    community * COMMUNITY_SIZE + firsts[type] + rank;
  const nth = (type: number, place: number) =>
    member(place % communities, type, Math.floor(place / communities));
  const popular = (type: number, draw: Random) => nth(type, zipfBelow(communities * MEMBERS[type], draw));
  const predicates: Predicate[] = [];

  function followChain(first: Predicate, second: Predicate): [number, number] {
    for (;;) {
      const pair = first.pairs[randomBelow(first.pairs.length, random)];
      const [from, to] = [0, 1].map((next) =>
        firstAtLeast(second.pairs, ((pair % entityCount) + next) * entityCount),
      );
      if (from < to)
        return [
          Math.floor(pair / entityCount),
          second.pairs[from + randomBelow(to - from, random)] % entityCount,
        ];
    }
  }

  for (const { pattern, facts } of PATTERNS) {
    MEMBERS.forEach((members, domain) => {
      const number = predicates.length;
      const unchained = (type: number) => predicates[randomBelow(UNCHAINED, random) * MEMBERS.length + type];
      const first = pattern === 'chain' ? unchained(domain) : undefined;
      const second = first && unchained(first.range);
      const range = second?.range ?? randomBelow(MEMBERS.length, random);
      const subjects = communities * members;
      // A type's first predicate gives every entity a fact.
      let unseen = number < MEMBERS.length ? subjects : 0;

      function draw(): [number, number] {
        const isNoise = random() < NOISE;
        if (first && second && !isNoise) return followChain(first, second);
        const subject = nth(domain, unseen > 0 ? --unseen : Math.floor(subjects * random() ** 2));
        const community = Math.floor(subject / COMMUNITY_SIZE);
        if (isNoise) return [subject, popular(range, random)];
        if (pattern === 'local')
          return [subject, member(community, range, zipfBelow(MEMBERS[range], random))];
        return [subject, popular(range, seededRandom(number, community, zipfBelow(FAVOURITES, random)))];
      }
      const pairs = distinct(Math.round((subjects * facts) / COMMUNITY_SIZE), () => {
        const [subject, object] = draw();
        return subject * entityCount + object;
      });
      predicates.push({ range, pairs });
    });
  }
  return predicates;
}

function distinct(count: number, draw: () => number): Float64Array {
  const drawn = new Set<number>();
  while (drawn.size < count) drawn.add(draw());
  return Float64Array.from(drawn).sort();
}

/** `mix` is one to one in its second argument. */
const idOf = (entity: number) => `e${(mix(0, entity) >>> 0).toString(36)}`;

function* lines(from: number, to: number, lineAt: (place: number) => string): Generator<string> {
  for (let start = from; start < to; start += LINES_PER_CHUNK)
    yield Array.from({ length: Math.min(LINES_PER_CHUNK, to - start) }, (_, i) => lineAt(start + i)).join('');
}

/** Writes a graph of 120 predicates and 20 facts for every 3 entities, of which `test.tsv` holds a few back. */
export async function savePlantedGraph(folder: string, entityCount: number) {
  const random = seededRandom(1);
  const predicates = plant(entityCount, random);
  let total = 0;
  const ends = predicates.map(({ pairs }) => (total += pairs.length));
  const order = shuffle(
    new Int32Array(total).map((_, place) => place),
    random,
  );
  const ids = Array.from({ length: entityCount }, (_, entity) => idOf(entity));
  const factAt = (place: number) => {
    const predicate = firstAtLeast(ends, order[place] + 1);
    const pair = predicates[predicate].pairs[ends[predicate] - order[place] - 1];
    return `${ids[Math.floor(pair / entityCount)]}\tp${predicate}\t${ids[pair % entityCount]}\n`;
  };
  const types = MEMBERS.flatMap((members, type) => Array<number>(members).fill(type));
  const typeAt = (place: number) => {
    const entity = (place * STRIDE) % entityCount;
    return `${ids[entity]}\tT${types[entity % COMMUNITY_SIZE]}\n`;
  };
  const files = {
    facts: join(folder, 'facts.tsv'),
    types: join(folder, 'types.tsv'),
    test: join(folder, 'test.tsv'),
  };
  await writeText(files.test, lines(0, TEST_FACTS, factAt));
  await writeText(files.facts, lines(TEST_FACTS, total, factAt));
  await writeText(files.types, lines(0, entityCount, typeAt));
  return files;
}
