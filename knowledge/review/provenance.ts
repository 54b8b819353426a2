import type { Provenance, SourcedStatement } from '../../store/records.js';

export function isSameSource(a: Provenance, b: Provenance): boolean {
  return a.source === b.source && a.importId === b.importId;
}

/** Those of `all` whose source and import are not among `others`. */
export function except(all: readonly Provenance[], others: readonly Provenance[]): Provenance[] {
  return all.filter((one) => !others.some((other) => isSameSource(one, other)));
}

/** The statement as the other sources give it; undefined if there are none. */
export function withoutSources(statement: SourcedStatement, sources: readonly Provenance[]) {
  const provenance = except(statement.provenance, sources);
  return provenance.length > 0 ? { ...statement, provenance } : undefined;
}
