import type { Reader, Writer } from './backend.js';
import type { Change } from './records.js';

/** A follower that is at most this many changes behind can catch up from the log. */
export const retainedChanges = 100_000;
/** After a larger transaction, a follower is quicker to reload than to apply it. */
export const largestLogged = 20_000;

export async function appendChanges(writer: Writer, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const start = await writer.logPosition();
  // A transaction too large to retain only moves the position, and the gap makes followers reload.
  const kept = changes.length > largestLogged ? [] : changes;
  // The record before this one always stays, so that a reader never finds the log empty in mid-commit.
  const keepFrom = start - retainedChanges;
  await writer.appendLog({ end: start + changes.length, changes: JSON.stringify(kept) }, keepFrom);
}

/** Moves the position on by one, or to `atLeast`, and does not say what changed. Every follower then reloads. */
export async function appendGap(writer: Writer, atLeast = 0): Promise<void> {
  const start = await writer.logPosition();
  await writer.appendLog({ end: Math.max(start + 1, atLeast), changes: '[]' }, start - retainedChanges);
}

export async function changesSince(reader: Reader, position: number): Promise<Change[] | undefined> {
  const latest = await reader.logPosition();
  if (position === latest) return [];
  if (position > latest || position < latest - retainedChanges) return undefined;

  const batches: Change[][] = [];
  let reached = position;
  for (const record of await reader.logRecords(position)) {
    const changes = JSON.parse(record.changes) as Change[];
    const start = record.end - changes.length;
    if (start > reached) return undefined;
    batches.push(changes.slice(reached - start));
    reached = record.end;
  }
  return reached < latest ? undefined : batches.flat();
}
