import type { Writer } from './backend.js';
import type { DayChanges } from './episodes/day-counts.js';
import type { Change } from './records.js';
import type { ImportChanges } from './shelves.js';

/** An open transaction, and what its steps have changed. That is logged and counted once, before the commit. */
export interface WriteContext {
  writer: Writer;
  changes: Change[];
  imports: ImportChanges;
  days: DayChanges;
}
