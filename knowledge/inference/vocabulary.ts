import { sharedIntegers } from '../../ml/compute/shared-arrays.js';
import type { Signature } from '../../ml/graph/signature.js';
import type { Literal } from '../../store/records.js';
import { type Attribute, classesOf, classifier, type ValueClass } from './attributes.js';
import { hashOf, NameTable, type PackedNames } from './name-table.js';

/** What a model version has numbers for. */
export interface Names {
  entities: PackedNames;
  /** The key of the last erasure before they were read. Later ones are masked. */
  lastTombstone?: string;
  types: string[];
  /** The predicates between entities. */
  links: string[];
  attributes: Attribute[];
  /** The links that had refuted triples. */
  refutedLinks: string[];
}

/** What one of the model's entities stands for. */
export type Node =
  { kind: 'entity'; id: string } | { kind: 'type'; type: string } | (ValueClass & { predicate: string });

/**
 * Turns names into the numbers that `ml/` works with, and back. Entities are numbered in this order: the named
 * ones, the types, the attributes' classes, and then any entity added since. Predicates: the links, "has type", the
 * attributes, and the links' refutations, those never seen in training last so that they need no parameters.
 */
export class Vocabulary {
  readonly signature: Signature;
  /** The names of the entities whose numbers come after the model's own. */
  readonly #added = new NameTable();
  readonly #madeUp: Node[];
  readonly #entities: NameTable;
  readonly #types: Map<string, number>;
  readonly #links: Map<string, number>;
  readonly #attributes = new Map<
    string,
    Pick<Attribute, 'spread'> & { predicate: number; classesOf: (literal: Literal) => number[] }
  >();

  constructor(readonly names: Names) {
    const { entities, types, links, attributes, refutedLinks } = names;
    const numbered = (list: string[], first = 0) => new Map(list.map((name, i) => [name, first + i]));
    this.#entities = new NameTable(entities);
    this.#types = numbered(types, entities.count);
    this.#links = numbered(links);
    this.#madeUp = types.map((type) => ({ kind: 'type', type }));
    attributes.forEach((attribute, i) => {
      const [first, classify] = [this.size, classifier(attribute)];
      for (const valueClass of classesOf(attribute))
        this.#madeUp.push({ ...valueClass, predicate: attribute.predicate });
      this.#attributes.set(attribute.predicate, {
        predicate: links.length + 1 + i,
        spread: attribute.spread,
        classesOf: (literal) => classify(literal).map((place) => first + place),
      });
    });
    const firstRefutation = links.length + 1 + attributes.length;
    const refutations = numbered([...new Set([...refutedLinks, ...links])], firstRefutation);
    this.signature = {
      linkCount: links.length,
      typePredicate: links.length,
      predicateCount: firstRefutation + links.length,
      refutations: sharedIntegers(links.map((link) => refutations.get(link)!)),
      hashes: sharedIntegers(links.map(hashOf)),
    };
  }

  get size(): number {
    return this.#firstAdded + this.#added.size;
  }

  get #firstAdded(): number {
    return this.#entities.size + this.#madeUp.length;
  }

  entity(id: string): number | undefined {
    const own = this.#entities.find(id);
    if (own !== undefined) return own;
    const added = this.#added.find(id);
    return added === undefined ? undefined : this.#firstAdded + added;
  }

  /** Gives the next number to an entity that has none. */
  ensureEntity(id: string): number {
    return this.#entities.find(id) ?? this.#firstAdded + this.#added.add(id);
  }

  type(id: string): number | undefined {
    return this.#types.get(id);
  }

  link(id: string): number | undefined {
    return this.#links.get(id);
  }

  attribute(id: string) {
    return this.#attributes.get(id);
  }

  node(entity: number): Node {
    return this.#madeUp[entity - this.#entities.size] ?? { kind: 'entity', id: this.idOf(entity) };
  }

  /** The id of an entity that is not made up. */
  idOf(entity: number): string {
    return entity < this.#entities.size
      ? this.#entities.nameOf(entity)
      : this.#added.nameOf(entity - this.#firstAdded);
  }

  /** The link behind a link predicate or its refutation. */
  linkOf(predicate: number): { predicate: string; refuted: boolean } {
    const refuted = predicate >= this.signature.linkCount;
    return {
      predicate: this.names.links[refuted ? this.signature.refutations.indexOf(predicate) : predicate],
      refuted,
    };
  }

  hashOf(entity: number): number {
    const node = this.node(entity);
    return hashOf(node.kind === 'entity' ? node.id : JSON.stringify(node));
  }

  hashes(): Int32Array {
    const hashes = sharedIntegers(this.size);
    hashes.set(this.names.entities.hashes);
    for (let entity = this.#entities.size; entity < this.#firstAdded; entity++)
      hashes[entity] = this.hashOf(entity);
    hashes.set(this.#added.packed.hashes, this.#firstAdded);
    return hashes;
  }
}
