import type { NoteReader, Shelf, Transaction } from '../store/store.js';

/** What one run leaves for the next: the data that a line last trained on, what was last scanned and consolidated, and the schedule's last turn. */
type Mark = `trained ${string}` | 'scanned' | 'consolidated' | 'scheduled';

export const markShelf: Shelf<{ mark: Mark; value: string }> = {
  name: 'run-marks',
  keyOf: ({ mark }) => mark,
};

export async function readMark(store: NoteReader, mark: Mark): Promise<string | undefined> {
  return (await store.notes(markShelf, [mark]))[0]?.value;
}

export function writeMark(transaction: Transaction, mark: Mark, value: string): Promise<void> {
  return transaction.putNotes(markShelf, [{ mark, value }]);
}
