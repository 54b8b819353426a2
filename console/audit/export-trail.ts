import { type Cell, toCsv } from '../../formats/spreadsheet.js';
import {
  AuditTrail,
  type AuditTrailQueryVariables,
  type EntryFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { objectText, textOf } from '../facts/fact.js';

const COLUMNS: Record<string, (entry: EntryFragment) => Cell> = {
  id: ({ id }) => id,
  at: ({ at }) => new Date(at),
  steward: ({ steward }) => steward,
  action: ({ action }) => action,
  subject: ({ fact }) => fact?.subject.id,
  subject_label: ({ fact }) => fact?.subject.label,
  predicate: ({ predicate }) => predicate?.id,
  object: ({ fact }) => fact?.object?.id,
  object_label: ({ fact }) => fact && objectText(fact),
  start: ({ episode }) => episode?.start,
  end: ({ episode }) => episode?.end,
  replacement_subject: ({ replacement }) => replacement?.subject.id,
  replacement_object: ({ replacement }) => replacement?.object?.id,
  replacement_label: ({ replacement }) => replacement && textOf(replacement),
  comment: ({ comment }) => comment,
  probability: ({ probability }) => probability,
  model_version: ({ modelVersion }) => modelVersion,
  import: ({ importId }) => importId,
  undoes: ({ undoes }) => undoes,
  undone: ({ undone }) => (undone ? 'yes' : 'no'),
};

/** Downloads every entry that passes the filters, and gives their number. */
export async function exportTrail(filters: AuditTrailQueryVariables): Promise<number> {
  const rows: Cell[][] = [];
  let after: string | null | undefined;
  do {
    const { nodes, pageInfo } = (await request(AuditTrail, { ...filters, first: 1000, after })).auditTrail;
    rows.push(...nodes.map((entry) => Object.values(COLUMNS).map((cell) => cell(entry))));
    after = pageInfo.hasNextPage ? pageInfo.endCursor : undefined;
  } while (after);

  const href = URL.createObjectURL(new Blob([toCsv([Object.keys(COLUMNS), ...rows])], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: 'audit-trail.csv' }).click();
  URL.revokeObjectURL(href);
  return rows.length;
}
