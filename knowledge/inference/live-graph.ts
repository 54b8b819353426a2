import { setImmediate as nextTurn } from 'node:timers/promises';
import { buildView } from '../../ml/build-view.js';
import type { Arena } from '../../ml/compute/arena.js';
import { answersOf, forwardSlot } from '../../ml/graph/graph.js';
import { LiveView } from '../../ml/live-view.js';
import type { Model } from '../../ml/model.js';
import type { Change, Literal, Triple } from '../../store/records.js';
import { literalKey } from '../../store/triple-key.js';
import { inSlices } from '../in-slices.js';
import { encodeSnapshot, type Snapshot } from './snapshot.js';
import type { Vocabulary } from './vocabulary.js';

/** Long, because each slice settles its hubs afresh. */
const APPLYING_SLICE_MS = 50;

/** The store's graph in one model version's numbers, kept up to date from the change log. */
export class LiveGraph {
  /** [attribute predicate][subject]: the graph holds only the classes, which several literals may share. */
  readonly #literals = new Map<string, Map<string, Literal[]>>();

  private constructor(
    readonly live: LiveView,
    readonly vocabulary: Vocabulary,
    /** How far into the log it has come. */
    public position: number,
    /** The key of the last erasure before it was read. */
    readonly lastTombstone?: string,
  ) {}

  /** Lets requests in as it goes. */
  static async open(arena: Arena, model: Model, vocabulary: Vocabulary, snapshot: Snapshot) {
    const view = await buildView(arena, model, await encodeSnapshot(snapshot, vocabulary));
    const live = new LiveView(arena, model, view);
    const graph = new LiveGraph(live, vocabulary, snapshot.position, snapshot.tombstones.at(0)?.key);
    for (const { predicate } of vocabulary.names.attributes) {
      const bySubject = new Map<string, Literal[]>();
      await inSlices(snapshot.values.get(predicate) ?? [], ({ subject, literal }) => {
        if (!bySubject.get(subject)?.push(literal)) bySubject.set(subject, [literal]);
      });
      graph.#literals.set(predicate, bySubject);
    }
    return graph;
  }

  /** One call at a time. Between its slices the graph is sound, as of an earlier position. */
  async apply(changes: Change[]): Promise<void> {
    for (let next = 0; next < changes.length;) {
      if (next > 0) await nextTurn();
      const sliceEnd = performance.now() + APPLYING_SLICE_MS;
      do {
        this.#make(changes[next++]);
        this.position++;
      } while (next < changes.length && performance.now() < sliceEnd);
      this.live.settle();
    }
  }

  heeds(change: Change): boolean {
    const { vocabulary } = this;
    if (change.kind === 'typed') return vocabulary.type(change.type) !== undefined;
    if (!('triple' in change)) return false;
    const { predicate, object } = change.triple;
    if (typeof object === 'string') return vocabulary.link(predicate) !== undefined;
    return Boolean(vocabulary.attribute(predicate)?.classesOf(object).length);
  }

  /** See `Predictor.supposing`. It must heed every change. */
  supposing<Result>(changes: readonly Change[], work: () => Result): Result {
    const held = changes.flatMap((change) => {
      if (!('triple' in change) || typeof change.triple.object === 'string') return [];
      const { subject, predicate } = change.triple;
      const bySubject = this.#literals.get(predicate)!;
      return {
        bySubject,
        subject,
        literals: bySubject.get(subject) ?? [],
        isReplaced: change.kind === 'stored',
      };
    });
    try {
      return this.live.supposing(() => {
        for (const { bySubject, subject, isReplaced } of held) if (isReplaced) bySubject.delete(subject);
        for (const change of changes) this.#make(change);
      }, work);
    } finally {
      for (const { bySubject, subject, literals } of held) bySubject.set(subject, literals);
    }
  }

  /** One of the subject's values that lies in a class. */
  valueIn(subject: string, predicate: string, valueClass: number): Literal {
    const { classesOf } = this.vocabulary.attribute(predicate)!;
    const literals = this.#literals.get(predicate)!.get(subject)!;
    return literals
      .filter((literal) => classesOf(literal).includes(valueClass))
      .sort((a, b) => (a.text < b.text ? -1 : 1))[0];
  }

  #make(change: Change): void {
    if (change.kind === 'typed') return this.#setType(change.entity, change.type);
    if (!('triple' in change)) return;
    const { triple, kind } = change;
    if (typeof triple.object === 'string') this.#setLink(triple, triple.object, kind);
    else this.#setValue(triple, triple.object, kind === 'stored');
  }

  #entity(id: string): number {
    const entity = this.vocabulary.ensureEntity(id);
    if (entity === this.live.view.graph.entityCount) this.live.addEntity(this.vocabulary.hashOf(entity));
    return entity;
  }

  #setType(entity: string, name: string): void {
    const type = this.vocabulary.type(name);
    if (type !== undefined)
      this.live.set(this.#entity(entity), forwardSlot(this.vocabulary.signature.typePredicate), type, true);
  }

  #setLink({ subject, predicate }: Triple, object: string, status: Change['kind']): void {
    const link = this.vocabulary.link(predicate);
    if (link === undefined) return;
    const [from, to] = [this.#entity(subject), this.#entity(object)];
    this.live.set(from, forwardSlot(link), to, status === 'stored');
    this.live.set(from, forwardSlot(this.vocabulary.signature.refutations[link]), to, status === 'refuted');
  }

  #setValue({ subject, predicate }: Triple, literal: Literal, isStored: boolean): void {
    const attribute = this.vocabulary.attribute(predicate);
    if (!attribute) return;
    const bySubject = this.#literals.get(predicate)!;
    const others = (bySubject.get(subject) ?? []).filter(
      (other) => literalKey(other) !== literalKey(literal),
    );
    const literals = isStored ? [...others, literal] : others;
    bySubject.set(subject, literals);
    const [entity, slot] = [this.#entity(subject), forwardSlot(attribute.predicate)];
    const classes = literals.flatMap(attribute.classesOf);
    for (const node of [...answersOf(this.live.view.graph, entity, slot), ...classes]) {
      this.live.set(entity, slot, node, classes.includes(node));
    }
  }
}
