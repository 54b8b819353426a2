import { setTimeout } from 'node:timers/promises';
import { withRoom } from '../../ml/compute/growth.js';
import type { Change, Entity, Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { inSlices } from '../in-slices.js';
import { hashOf } from '../inference/name-table.js';
import type { Knowledge } from '../knowledge.js';
import { aliasIn, isNaming } from './aliases.js';
import { COST } from './cost.js';
import { follow, type Mirror } from './follow.js';
import { Lists } from './lists.js';
import { NameIndex } from './name-index.js';
import { Trie } from './trie.js';

const MIN_REMOVED_TO_REREAD = 100_000;
const KEEP_UP_EVERY_MS = 1000;

/** Every entity with its names and types. An entity's number is the node of its id, and differs between readings. */
export class Directory implements Mirror {
  readonly names = new NameIndex();
  readonly #ids = new Trie();
  /** [entity] → a name, or 0. */
  #idNames = new Int32Array(0);
  #labels = new Int32Array(0);
  /** [entity] → for each alias, a hash of its fact and then its name. */
  readonly #aliases = new Lists();
  readonly #types = new Lists();
  readonly #typeNumbers = new Map<string, number>();

  get isWorn(): boolean {
    return this.names.removed > Math.max(MIN_REMOVED_TO_REREAD, this.names.size / 2);
  }

  idOf(entity: number): string {
    return this.#ids.textOf(entity);
  }

  find(id: string): number | undefined {
    const node = this.#ids.find(id);
    return this.#idNames[node] ? node : undefined;
  }

  /** Some bits of a hash of its id. */
  tieBreakOf(entity: number): number {
    return this.names.costs[this.#idNames[entity]] % COST.difference;
  }

  /** A test for entities of a type. */
  having(type: string): (entity: number) => boolean {
    const number = this.#typeNumbers.get(type);
    return (entity) => number !== undefined && this.#types.has(entity, number);
  }

  /** Whether any entity has it. */
  hasType(type: string): boolean {
    return this.#typeNumbers.has(type);
  }

  /** Adds the entity if it is new. */
  numberOf(id: string, isLabelled = false): number {
    const entity = this.#ids.add(id);
    if (entity >= this.#idNames.length) {
      this.#idNames = withRoom(this.#idNames, entity + 1);
      this.#labels = withRoom(this.#labels, entity + 1);
    }
    this.#idNames[entity] ||= this.names.add(
      entity,
      id,
      (hashOf(id) & (COST.difference - 1)) + (isLabelled ? COST.id : 0),
    );
    return entity;
  }

  describe({ id, label, types }: Entity): void {
    const entity = this.numberOf(id, label !== undefined);
    for (const type of types) {
      const number = this.#typeNumbers.get(type) ?? this.#typeNumbers.size;
      this.#typeNumbers.set(type, number);
      if (!this.#types.has(entity, number)) this.#types.push(entity, number);
    }
    if (label === undefined) return;
    this.names.costs[this.#idNames[entity]] |= COST.id;
    if (this.#labels[entity]) this.names.remove(this.#labels[entity]);
    this.#labels[entity] = this.names.add(entity, label, this.tieBreakOf(entity));
  }

  /** Does nothing for a triple that gives no alias. */
  setAlias(triple: Triple, isStored: boolean): void {
    const text = aliasIn(triple);
    if (text === undefined) return;
    const [entity, key] = [this.numberOf(triple.subject), hashOf(tripleKey(triple))];
    const place = this.#aliases.placeOfPair(entity, key);
    if (isStored && place < 0) {
      this.#aliases.pushPair(entity, key, this.names.add(entity, text, COST.alias + this.tieBreakOf(entity)));
    } else if (!isStored && place >= 0) {
      this.names.remove(this.#aliases.of(entity)[place + 1]);
      this.#aliases.removePair(entity, place);
    }
  }

  apply(change: Change): void {
    if (change.kind === 'named') this.describe({ id: change.entity, label: change.label, types: [] });
    else if (change.kind === 'typed') this.describe({ id: change.entity, types: [change.type] });
    else {
      const { subject, object } = 'triple' in change ? change.triple : change.episode;
      for (const end of [subject, object]) if (typeof end === 'string') this.numberOf(end);
      if ('triple' in change)
        this.setAlias(change.triple, change.kind === 'stored' || change.kind === 'filled');
    }
  }
}

async function readDirectory(store: Store): Promise<Directory> {
  const directory = new Directory();
  for await (const entities of store.allEntities())
    await inSlices(entities, (entity) => directory.describe(entity));
  if ((await store.predicates()).some(({ id }) => isNaming(id)))
    for await (const statements of store.allStatements())
      await inSlices(statements, (statement) => directory.setAlias(statement, statement.status === 'stored'));
  return directory;
}

const followDirectory = (store: Store) => follow(store, () => readDirectory(store));

/** The store's one directory, with every committed write in it. */
export async function currentDirectory({ store }: Pick<Knowledge, 'store'>): Promise<Directory> {
  return (await store.companion(followDirectory))();
}

/** The first time, this reads every entity. So ask it only to explain why nothing was found. */
export async function hasUnknownType(knowledge: Knowledge, types: string[]): Promise<boolean> {
  if (types.length === 0) return false;
  const directory = await currentDirectory(knowledge);
  return !types.every((type) => directory.hasType(type));
}

/**
 * Reads the directory and follows the log while no search arrives, so that the next one finds the work done or begun,
 * and an erased name does not stay in the index. Returns what stops that.
 */
export function keepDirectoryCurrent(store: Store, everyMs = KEEP_UP_EVERY_MS): () => void {
  let isStopped = false;
  async function keepUp() {
    while (!isStopped) {
      // The next search tries again, and reports the failure.
      await currentDirectory({ store }).catch(() => {});
      await setTimeout(everyMs, undefined, { ref: false });
    }
  }
  void keepUp();
  return () => void (isStopped = true);
}
