import type { Episode, Triple } from '../store/records.js';

export type FactRecord = Triple & { source?: string };
/** Its times are as the file has them. */
export type EpisodeRecord = Episode & { source?: string };
/** RDF's labels come with their triple, which can say more than a label holds. */
export type LabelRecord = { id: string; label: string; triple?: FactRecord };
export type TypeRecord = { id: string; type: string };
export type GraphRecord = FactRecord | EpisodeRecord | LabelRecord | TypeRecord;

/** The names that a file has for the parts of a fact, where they are not the usual ones. */
export type FactColumns = Partial<Record<'subject' | 'predicate' | 'object' | 'value' | 'source', string>>;

export interface FactMapping {
  columns?: FactColumns;
  timeColumns?: Partial<Record<'time' | 'start' | 'end', string>>;
  /** Ignores any times, so that the rows are facts. */
  timeless?: boolean;
  /** For a file in which every fact has the same one. */
  predicate?: string;
}
