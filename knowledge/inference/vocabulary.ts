import { crc32 } from 'node:zlib';
import { mix } from '../../ml/compute/random.js';
import { sharedIntegers } from '../../ml/compute/shared-arrays.js';
import type { Signature } from '../../ml/graph/signature.js';
import type { Literal } from '../../store/records.js';
import { type Attribute, classesOf, classifier, type ValueClass } from './attributes.js';

/** What a model version has numbers for. */
export interface Names {
  entities: string[];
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

export const hashOf = (name: string): number => mix(crc32(name), name.length);

/**
 * Turns names into the numbers that `ml/` works with, and back. Entities are numbered in this order: the named
 * ones, the types, the attributes' classes, and then any entity added since. Predicates: the links, "has type", the
 * attributes, and the links' refutations, those never seen in training last so that they need no parameters.
 */
export class Vocabulary {
  readonly signature: Signature;
  /** The names of the entities whose numbers come after the model's own. */
  readonly #added: string[] = [];
  readonly #madeUp: Node[];
  readonly #entities: Map<string, number>;
  readonly #types: Map<string, number>;
  readonly #links: Map<string, number>;
  readonly #attributes = new Map<
    string,
    Pick<Attribute, 'spread'> & { predicate: number; classesOf: (literal: Literal) => number[] }
  >();

  constructor(readonly names: Names) {
    const { entities, types, links, attributes, refutedLinks } = names;
    const numbered = (list: string[], first = 0) => new Map(list.map((name, i) => [name, first + i]));
    this.#entities = numbered(entities);
    this.#types = numbered(types, entities.length);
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
    return this.names.entities.length + this.#madeUp.length + this.#added.length;
  }

  entity(id: string): number | undefined {
    return this.#entities.get(id);
  }

  /** Gives the next number to an entity that has none. */
  ensureEntity(id: string): number {
    if (!this.#entities.has(id)) {
      this.#entities.set(id, this.size);
      this.#added.push(id);
    }
    return this.#entities.get(id)!;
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
    const { entities } = this.names;
    return this.#madeUp[entity - entities.length] ?? { kind: 'entity', id: this.idOf(entity) };
  }

  /** The id of an entity that is not made up. */
  idOf(entity: number): string {
    const { entities } = this.names;
    return entity < entities.length
      ? entities[entity]
      : this.#added[entity - entities.length - this.#madeUp.length];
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
    return sharedIntegers(this.size).map((_, entity) => this.hashOf(entity));
  }
}
