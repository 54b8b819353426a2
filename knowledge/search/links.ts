import { forwardSlot, inverse, predicateOf } from '../../ml/graph/graph.js';
import type { Change, Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { inSlices } from '../in-slices.js';
import type { Knowledge } from '../knowledge.js';
import { currentDirectory, type Directory } from './directory.js';
import { follow, type Mirror } from './follow.js';
import { Lists } from './lists.js';

/** The neighbours of an entity with more facts are too many to go through in a request. */
export const MAX_DEGREE = 20_000;

/** The stored facts between entities, in a directory's numbers. Unlike a model's graph, it is there before training. */
export class Links implements Mirror {
  count = 0;
  /** [predicate] */
  readonly #predicates: { id: string; count: number }[] = [];
  readonly #predicateNumbers = new Map<string, number>();
  /** [entity] → a neighbour and a slot for each fact, in no set order. */
  readonly #edges = new Lists();

  constructor(readonly directory: Directory) {}

  degreeOf(entity: number): number {
    return this.#edges.size(entity) / 2;
  }

  /** The slot of a predicate's subjects, if it has had any. */
  slotOf(predicate: string): number | undefined {
    const number = this.#predicateNumbers.get(predicate);
    return number === undefined ? undefined : forwardSlot(number);
  }

  predicateAt(slot: number): { id: string; count: number } {
    return this.#predicates[predicateOf(slot)];
  }

  forEachEdge(entity: number, visit: (neighbour: number, slot: number) => void): void {
    const edges = this.#edges.of(entity);
    for (let at = 0; at < edges.length; at += 2) visit(edges[at], edges[at + 1]);
  }

  /** By a fact with this slot at `a`, or else by any. */
  areLinked(a: number, b: number, slot?: number): boolean {
    if (this.degreeOf(a) > this.degreeOf(b))
      return this.areLinked(b, a, slot === undefined ? slot : inverse(slot));
    return this.#edges.placeOfPair(a, b, slot) >= 0;
  }

  /** `isNew` spares looking for it first. */
  set({ subject, predicate, object }: Triple, isStored: boolean, isNew = false): void {
    if (typeof object !== 'string') return;
    const [from, to] = [this.directory.numberOf(subject), this.directory.numberOf(object)];
    if (!this.#predicateNumbers.has(predicate))
      this.#predicateNumbers.set(predicate, this.#predicates.push({ id: predicate, count: 0 }) - 1);
    const slot = this.slotOf(predicate)!;
    if (isStored === (!isNew && this.areLinked(from, to, slot))) return;
    this.#setEdge(from, to, slot, isStored);
    this.#setEdge(to, from, inverse(slot), isStored);
    this.predicateAt(slot).count += isStored ? 1 : -1;
    this.count += isStored ? 1 : -1;
  }

  apply(change: Change): void {
    if ('triple' in change) this.set(change.triple, change.kind === 'stored');
  }

  #setEdge(entity: number, neighbour: number, slot: number, isPresent: boolean): void {
    if (isPresent) this.#edges.pushPair(entity, neighbour, slot);
    else this.#edges.removePair(entity, this.#edges.placeOfPair(entity, neighbour, slot));
  }
}

async function readLinks(store: Store, directory: Directory): Promise<Links> {
  const links = new Links(directory);
  for await (const statements of store.allStatements())
    await inSlices(statements, (statement) => {
      if (statement.status === 'stored' && !statement.isUnconfirmed) links.set(statement, true, true);
    });
  return links;
}

/** Links are read only once they are asked for, since a search needs none, and they end with their directory. */
function followLinks(store: Store) {
  const followers = new WeakMap<Directory, () => Promise<Links>>();
  return (directory: Directory) => {
    const current = followers.get(directory) ?? follow(store, () => readLinks(store, directory));
    followers.set(directory, current);
    return current();
  };
}

export async function currentLinks(knowledge: Knowledge): Promise<Links> {
  return (await knowledge.store.companion(followLinks))(await currentDirectory(knowledge));
}
