import { withRoom } from '../../ml/compute/growth.js';

/** The node of the empty text. It is no node's child, so it also stands for "none". */
export const ROOT = 0;

/** Gives texts lasting numbers: their nodes in a radix tree, which is held in typed arrays. */
export class Trie {
  size = 1;
  /** [node] */
  parents = new Int32Array(1);
  firstChildren = new Int32Array(1);
  nextSiblings = new Int32Array(1);
  /** [node] → the edge from its parent: how many letters, the first of them, and where all lie in `#letters`. */
  lengths = new Uint16Array(1);
  #initials = new Uint16Array(1);
  #starts = new Int32Array(1);
  #letters = new Uint16Array(0);
  #letterCount = 0;
  /** [letter], since in Chinese the root has thousands of children. */
  readonly #rootChildren = new Int32Array(2 ** 16);

  /** `onSplit` hears of a new node in the middle of the edge to an old one. */
  constructor(private readonly onSplit?: (upper: number, lower: number) => void) {}

  letterOf(node: number, at: number): number {
    return at === 0 ? this.#initials[node] : this.#letters[this.#starts[node] + at];
  }

  /** Reads one more letter after `read` letters of a node's edge. Gives the node whose edge has it. */
  step(node: number, read: number, letter: number): number {
    if (read < this.lengths[node]) return this.letterOf(node, read) === letter ? node : ROOT;
    if (node === ROOT) return this.#rootChildren[letter];
    let child = this.firstChildren[node];
    while (child !== ROOT && this.#initials[child] !== letter) child = this.nextSiblings[child];
    return child;
  }

  /** The node that ends just where the text does. Some nodes are only forks, which no one added. */
  find(text: string): number {
    let [node, read] = [ROOT, 0];
    for (let at = 0; at < text.length; at++) {
      const next = this.step(node, read, text.charCodeAt(at));
      if (next === ROOT) return ROOT;
      read = next === node ? read + 1 : 1;
      node = next;
    }
    return read === this.lengths[node] ? node : ROOT;
  }

  add(text: string): number {
    let node = ROOT;
    for (let at = 0; at < text.length;) {
      const child = this.step(node, this.lengths[node], text.charCodeAt(at));
      if (child === ROOT) return this.#addLeaf(node, text, at);
      const length = this.lengths[child];
      let read = 1;
      while (read < length && this.letterOf(child, read) === text.charCodeAt(at + read)) read++;
      node = read < length ? this.#split(child, read) : child;
      at += read;
    }
    return node;
  }

  /** The first child ends on top. */
  stackChildren(node: number, stack: number[]): void {
    let low = stack.length;
    for (let child = this.firstChildren[node]; child !== ROOT; child = this.nextSiblings[child])
      stack.push(child);
    for (let high = stack.length - 1; low < high; low++, high--)
      [stack[low], stack[high]] = [stack[high], stack[low]];
  }

  textOf(node: number): string {
    const letters: number[] = [];
    for (; node !== ROOT; node = this.parents[node])
      for (let at = this.lengths[node] - 1; at >= 0; at--) letters.push(this.letterOf(node, at));
    return String.fromCharCode(...letters.reverse());
  }

  /** It goes last among its siblings. Common words come early, so they are then the quickest to reach. */
  #addLeaf(parent: number, text: string, from: number): number {
    const start = this.#letterCount;
    this.#letters = withRoom(this.#letters, start + text.length - from);
    for (let at = from; at < text.length; at++) this.#letters[this.#letterCount++] = text.charCodeAt(at);
    const leaf = this.#addNode(parent, start, text.length - from);
    this.#replaceChild(parent, ROOT, leaf);
    return leaf;
  }

  /** The old node keeps its number and its text, and hangs from the new one. */
  #split(lower: number, length: number): number {
    const parent = this.parents[lower];
    const upper = this.#addNode(parent, this.#starts[lower], length);
    this.#replaceChild(parent, lower, upper);
    this.nextSiblings[upper] = this.nextSiblings[lower];
    this.nextSiblings[lower] = ROOT;
    this.firstChildren[upper] = lower;
    this.#setEdge(lower, upper, this.#starts[lower] + length, this.lengths[lower] - length);
    this.onSplit?.(upper, lower);
    return upper;
  }

  #replaceChild(parent: number, old: number, node: number): void {
    let before = this.firstChildren[parent];
    if (before === old) this.firstChildren[parent] = node;
    else {
      while (this.nextSiblings[before] !== old) before = this.nextSiblings[before];
      this.nextSiblings[before] = node;
    }
  }

  #addNode(parent: number, start: number, length: number): number {
    const node = this.size++;
    if (node === this.parents.length) {
      this.parents = withRoom(this.parents, this.size);
      this.firstChildren = withRoom(this.firstChildren, this.size);
      this.nextSiblings = withRoom(this.nextSiblings, this.size);
      this.lengths = withRoom(this.lengths, this.size);
      this.#initials = withRoom(this.#initials, this.size);
      this.#starts = withRoom(this.#starts, this.size);
    }
    this.#setEdge(node, parent, start, length);
    return node;
  }

  #setEdge(node: number, parent: number, start: number, length: number): void {
    this.parents[node] = parent;
    this.lengths[node] = length;
    this.#starts[node] = start;
    this.#initials[node] = this.#letters[start];
    if (parent === ROOT) this.#rootChildren[this.#letters[start]] = node;
  }
}
