import type { Provenance } from '../../store/records.js';

type Sourced = { provenance: Provenance[] };

export function isSameSource(a: Provenance, b: Provenance): boolean {
  return a.source === b.source && a.importId === b.importId;
}

/** Those of `all` whose source and import are not among `others`. */
export function except(all: readonly Provenance[], others: readonly Provenance[]): Provenance[] {
  return all.filter((one) => !others.some((other) => isSameSource(one, other)));
}

/** The statement or episode as the other sources give it; undefined if there are none. */
export function withoutSources<Item extends Sourced>(statement: Item, sources: readonly Provenance[]) {
  const provenance = except(statement.provenance, sources);
  return provenance.length > 0 ? { ...statement, provenance } : undefined;
}

export function sourcesIn({ provenance }: Sourced, importId: string): Provenance[] {
  return provenance.filter((one) => one.importId === importId);
}

/** Oldest first. Where both have a source and import, `restored` has the date. */
export function mergedSources(present: readonly Provenance[], restored: readonly Provenance[]): Provenance[] {
  return [...except(present, restored), ...restored].sort(
    (a, b) => Date.parse(a.writtenAt) - Date.parse(b.writtenAt),
  );
}
