import { limits } from '../../store/limits.js';
import type { Shelf } from '../../store/store.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { recordDeeds, type Signature } from './audit.js';

const muteShelf: Shelf<string> = { name: 'muted predicates', keyOf: (predicate) => predicate };

export function mutedPredicates({ store }: Knowledge): Promise<string[]> {
  return store.notePage(muteShelf, { limit: limits.predicates });
}

export async function isMuted({ store }: Knowledge, predicate: string): Promise<boolean> {
  return (await store.notes(muteShelf, [predicate]))[0] !== undefined;
}

/** Hides or shows a predicate's flags. They are still raised, so unmuting loses none. */
export async function setMuted(
  { store }: Knowledge,
  predicate: string,
  muted: boolean,
  signature: Signature,
) {
  if (!(await store.predicates()).some(({ id }) => id === predicate))
    throw new Refusal(
      'bad-input',
      `No predicate has the id ${JSON.stringify(predicate)}. predicates lists them.`,
    );
  await store.write(async (transaction) => {
    const [known] = await transaction.notes(muteShelf, [predicate]);
    if (muted === (known !== undefined)) return;
    if (muted) await transaction.putNotes(muteShelf, [predicate]);
    else await transaction.deleteNotes(muteShelf, [predicate]);
    await recordDeeds(transaction, [{ ...signature, action: muted ? 'mute' : 'unmute', predicate }]);
  });
}
