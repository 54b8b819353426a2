import type { Provenance, SourcedStatement } from './records.js';

/** A batch of automatic fills is an import. No caller chooses an import's id, so none can pose as one. */
export const FILL = { source: 'automatic fill', idPrefix: 'fill-' };

export function isFill({ source, importId }: Provenance): boolean {
  return source === FILL.source && importId?.startsWith(FILL.idPrefix) === true;
}

/** Only automatic filling speaks for it, so nothing may be learned from it. */
export function isUnconfirmed(statement?: Partial<Pick<SourcedStatement, 'provenance'>>): boolean {
  const provenance = statement?.provenance ?? [];
  return provenance.length > 0 && provenance.every(isFill);
}
