import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { withRoom } from '../../ml/compute/growth.js';
import { mix } from '../../ml/compute/random.js';
import type { PackedIds } from '../../store/packed-graph.js';

/** The same for a name in every process and store. */
export const hashOf = (name: string): number => mix(crc32(name), name.length);

/** A `NameTable` as plain data, which a model's file holds as it is. */
export interface PackedNames {
  count: number;
  /** The names in UTF-8, end to end. */
  bytes: Uint8Array;
  /** [number] → where its name starts. One more says where the last one ends. */
  starts: Int32Array;
  /** [number] → `hashOf` its name. */
  hashes: Int32Array;
  /** Open addressing, at most half full. A bucket is a key, then a number plus 1, or 0 while it is free. */
  buckets: Int32Array;
  /** Of the keys, so that nobody can choose names that collide. */
  seed: number;
}

/**
 * Numbers names in the order in which they come. It holds no strings: a `Map` of millions stalls the process whenever
 * it grows or is collected, and would have to be built afresh for each model that is loaded.
 */
export class NameTable {
  readonly #names: PackedNames;
  #text: Buffer;
  /** Scratch for `addAll`. */
  #ends = new Int32Array(0);
  #keys = new Int32Array(0);

  /** It adds to `names` in place. */
  constructor(names = noNames()) {
    this.#names = names;
    this.#text = textOf(names.bytes);
  }

  static of(names: Iterable<string>): NameTable {
    const table = new NameTable();
    for (const name of names) table.add(name);
    return table;
  }

  get size(): number {
    return this.#names.count;
  }

  get packed(): PackedNames {
    const { count, bytes, starts, hashes } = this.#names;
    return {
      ...this.#names,
      bytes: bytes.subarray(0, starts[count]),
      starts: starts.subarray(0, count + 1),
      hashes: hashes.subarray(0, count),
    };
  }

  nameOf(number: number): string {
    const { starts } = this.#names;
    return this.#text.toString('utf8', starts[number], starts[number + 1]);
  }

  find(name: string): number | undefined {
    const bytes = Buffer.from(name);
    const bucket = this.#bucketOf(this.#keyOf(bytes), bytes, 0, bytes.length);
    const entry = this.#names.buckets[bucket + 1];
    return entry === 0 ? undefined : entry - 1;
  }

  /** Its number, which is the next one if it is new. */
  add(name: string): number {
    const bytes = Buffer.from(name);
    return this.#add(this.#keyOf(bytes), bytes, 0, bytes.length);
  }

  addAll(ids: PackedIds): Int32Array {
    const ends = (this.#ends = withRoom(this.#ends, (ids.length + 1) >> 1));
    const keys = (this.#keys = withRoom(this.#keys, (ids.length + 1) >> 1));
    const { seed, buckets, starts, bytes } = this.#names;
    let count = 0;
    for (let at = 0; at < ids.length; at++) {
      let key = seed;
      for (; at < ids.length && ids[at] !== 0; at++) key = stirred(key, ids[at]);
      ends[count] = at;
      keys[count++] = key;
    }
    // These loops only fill the cache. Their reads do not wait for one another, as those of a whole lookup would.
    const numbers = new Int32Array(count);
    for (let i = 0; i < count; i++) numbers[i] = buckets[((keys[i] << 1) & (buckets.length - 1)) + 1];
    for (let i = 0; i < count; i++) numbers[i] = starts[numbers[i]];
    for (let i = 0; i < count; i++) if (numbers[i] > 0) numbers[i] = bytes[numbers[i] - 1];

    for (let i = 0, from = 0; i < count; from = ends[i++] + 1)
      numbers[i] = this.#add(keys[i], ids, from, ends[i]);
    return numbers;
  }

  #keyOf(name: Uint8Array): number {
    let key = this.#names.seed;
    for (let at = 0; at < name.length; at++) key = stirred(key, name[at]);
    return key;
  }

  /** The bucket that holds a name, or the free one where it belongs. */
  #bucketOf(key: number, source: Uint8Array, from: number, to: number): number {
    const { buckets, bytes, starts } = this.#names;
    const mask = buckets.length - 1;
    for (let bucket = (key << 1) & mask; ; bucket = (bucket + 2) & mask) {
      const entry = buckets[bucket + 1];
      if (entry === 0) return bucket;
      if (buckets[bucket] !== key || starts[entry] - starts[entry - 1] !== to - from) continue;
      let at = from;
      for (let own = starts[entry - 1]; at < to && bytes[own] === source[at]; own++) at++;
      if (at === to) return bucket;
    }
  }

  #add(key: number, source: Uint8Array, from: number, to: number): number {
    const names = this.#names;
    const bucket = this.#bucketOf(key, source, from, to);
    if (names.buckets[bucket + 1] === 0) {
      names.buckets[bucket] = key;
      names.buckets[bucket + 1] = names.count + 1;
      return this.#append(source, from, to);
    }
    return names.buckets[bucket + 1] - 1;
  }

  #append(source: Uint8Array, from: number, to: number): number {
    const names = this.#names;
    const number = names.count++;
    let end = names.starts[number];
    if (end + to - from > names.bytes.length)
      this.#text = textOf((names.bytes = withRoom(names.bytes, end + to - from)));
    for (let at = from; at < to; at++) names.bytes[end++] = source[at];
    names.starts = withRoom(names.starts, names.count + 1);
    names.starts[names.count] = end;
    names.hashes = withRoom(names.hashes, names.count);
    names.hashes[number] = hashOf(this.nameOf(number));
    if (4 * names.count > names.buckets.length) names.buckets = doubled(names.buckets);
    return number;
  }
}

function stirred(key: number, byte: number): number {
  const product = Math.imul(key ^ byte, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function noNames(): PackedNames {
  return {
    count: 0,
    bytes: new Uint8Array(0),
    starts: new Int32Array(1),
    hashes: new Int32Array(0),
    buckets: new Int32Array(16),
    seed: randomInt(2 ** 30),
  };
}

const textOf = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);

function doubled(old: Int32Array): Int32Array {
  const buckets = new Int32Array(2 * old.length);
  const mask = buckets.length - 1;
  for (let at = 0; at < old.length; at += 2) {
    if (old[at + 1] === 0) continue;
    let bucket = (old[at] << 1) & mask;
    while (buckets[bucket + 1] !== 0) bucket = (bucket + 2) & mask;
    buckets[bucket] = old[at];
    buckets[bucket + 1] = old[at + 1];
  }
  return buckets;
}
