import type { Triple } from '../store/records.js';

export type FactRecord = Triple & { source?: string };
/** RDF's labels come with their triple, which can say more than a label holds. */
export type LabelRecord = { id: string; label: string; triple?: FactRecord };
export type TypeRecord = { id: string; type: string };
export type GraphRecord = FactRecord | LabelRecord | TypeRecord;

/** The names that a file has for the parts of a fact, where they are not the usual ones. */
export type FactColumns = Partial<Record<'subject' | 'predicate' | 'object' | 'value' | 'source', string>>;

export interface FactMapping {
  columns?: FactColumns;
  /** For a file in which every fact has the same one. */
  predicate?: string;
}
