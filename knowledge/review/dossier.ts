import { isUnconfirmed } from '../../store/fills.js';
import type { Flag, SourcedStatement, Triple } from '../../store/records.js';
import { flagShelf, tripleTags } from '../../store/shelves.js';
import type { Shelf, Transaction } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { type Fill, fillShelf, type QueuedClaim, queueShelf } from '../claims/shelves.js';
import { tripleOf } from '../fact.js';

/** A probable missing fact that a scan found, or that was consolidated from episodes. */
export interface Suggestion {
  triple: Triple;
  probability: number;
  modelVersion: string;
  consolidated?: true;
}

/** The last verdict on a triple. */
export interface Ruling {
  triple: Triple;
  /** The verdict's id in the audit trail. */
  entry: string;
  steward: string;
  holds: 'true' | 'false' | 'unsure';
}

/** Everything that is kept about one triple. */
export interface Dossier {
  triple: Triple;
  statement?: SourcedStatement;
  flag?: Flag;
  suggestion?: Suggestion;
  ruling?: Ruling;
  claim?: QueuedClaim;
  fill?: Fill;
}

export interface Dossiers {
  get(triple: Triple): Dossier;
  /** Replaces the parts that are named; one named as undefined is deleted. Gives the dossier as it then is. */
  update(triple: Triple, parts: Partial<Dossier>): Dossier;
}

const keyOf = ({ triple }: { triple: Triple }) => tripleKey(triple);

export const suggestionShelf: Shelf<Suggestion> = {
  name: 'suggestions',
  keyOf,
  rankOf: ({ probability }) => probability,
  tagsOf: ({ triple, consolidated }) => ({
    ...tripleTags(triple),
    from: consolidated ? 'episodes' : 'facts',
  }),
};

export const rulingShelf: Shelf<Ruling> = { name: 'rulings', keyOf };

/** A ruling stands while the triple has the status that it left. */
export function standingRuling(ruling?: Ruling, status?: string): Ruling | undefined {
  return status === (ruling?.holds === 'false' ? 'refuted' : 'stored') ? ruling : undefined;
}

/** Reads the dossiers of some triples, lets `edit` change them in memory, and writes back what it changed. */
export async function editDossiers<Result>(
  transaction: Transaction,
  triples: readonly Triple[],
  edit: (dossiers: Dossiers) => Result | Promise<Result>,
): Promise<Result> {
  const keys = triples.map(tripleKey);
  const [statements, flags, suggestions, rulings, claims, fills] = await Promise.all([
    transaction.statements(triples),
    transaction.notes(flagShelf, keys),
    transaction.notes(suggestionShelf, keys),
    transaction.notes(rulingShelf, keys),
    transaction.notes(queueShelf, keys),
    transaction.notes(fillShelf, keys),
  ]);
  const original = new Map(
    keys.map((key, index): [string, Dossier] => [
      key,
      {
        triple: tripleOf(triples[index]),
        statement: statements[index],
        flag: flags[index],
        suggestion: suggestions[index],
        ruling: rulings[index],
        claim: claims[index],
        fill: fills[index],
      },
    ]),
  );

  const edited = new Map(original);
  const get = (triple: Triple) => edited.get(tripleKey(triple))!;
  const result = await edit({
    get,
    update(triple, parts) {
      const dossier = { ...get(triple), ...parts };
      dossier.claim &&= { ...dossier.claim, isWaiting: !dossier.statement };
      dossier.fill &&= { ...dossier.fill, isWaiting: isUnconfirmed(dossier.statement) };
      edited.set(tripleKey(triple), dossier);
      return dossier;
    },
  });

  function changesTo<Part>(partOf: (dossier: Dossier) => Part | undefined) {
    const changed = [...edited].filter(([key, dossier]) => partOf(dossier) !== partOf(original.get(key)!));
    return {
      put: changed.flatMap(([, dossier]) => partOf(dossier) ?? []),
      gone: changed.flatMap(([, dossier]) => (partOf(dossier) ? [] : dossier.triple)),
    };
  }
  async function save<Note>(shelf: Shelf<Note>, partOf: (dossier: Dossier) => Note | undefined) {
    const { put, gone } = changesTo(partOf);
    await transaction.putNotes(shelf, put);
    await transaction.deleteNotes(shelf, gone.map(tripleKey));
  }
  await save(flagShelf, ({ flag }) => flag);
  await save(suggestionShelf, ({ suggestion }) => suggestion);
  await save(rulingShelf, ({ ruling }) => ruling);
  await save(queueShelf, ({ claim }) => claim);
  await save(fillShelf, ({ fill }) => fill);
  // Last, because the store then brings the flags in step with the statements.
  const { put, gone } = changesTo(({ statement }) => statement);
  await transaction.put(put);
  await transaction.remove(gone);
  return result;
}
