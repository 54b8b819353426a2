import { setImmediate } from 'node:timers/promises';
import { readShelf } from '../../store/read-shelf.js';
import { flagShelf } from '../../store/shelves.js';
import type { NoteRequest, Shelf } from '../../store/store.js';
import { fillShelf, queueShelf } from '../claims/shelves.js';
import type { Knowledge } from '../knowledge.js';
import { suggestionShelf } from './dossier.js';
import { mutedPredicates } from './muting.js';

const PAGE_SIZE = 2000;

/** How many items wait for a steward. It reads them all, and lets requests in between pages. */
export async function queueSizes(knowledge: Knowledge) {
  const without = { predicate: await mutedPredicates(knowledge) };
  return {
    flags: await countNotes(knowledge, flagShelf, { having: { status: 'open' }, without }),
    unsure: await countNotes(knowledge, flagShelf, { having: { status: 'unsure' }, without }),
    suggestions: await countNotes(knowledge, suggestionShelf),
    claims: await countNotes(knowledge, queueShelf, { having: { isWaiting: 'true' } }),
    fills: await countNotes(knowledge, fillShelf, { having: { isWaiting: 'true' } }),
  };
}

async function countNotes<Note>(
  { store }: Knowledge,
  shelf: Shelf<Note>,
  filter?: Pick<NoteRequest, 'having' | 'without'>,
): Promise<number> {
  let count = 0;
  for await (const notes of readShelf(store, shelf, { ...filter, limit: PAGE_SIZE })) {
    count += notes.length;
    await setImmediate();
  }
  return count;
}
