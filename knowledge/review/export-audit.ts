import type { Triple } from '../../store/records.js';
import type { Knowledge } from '../knowledge.js';
import { listAudit, type AuditEntry } from './audit.js';

const PARTS = ['subject', 'predicate', 'object'] as const;
const TRIPLE_COLUMNS = PARTS.flatMap((part) => [part, `${part} label`]);
const HEADER = [
  ...['id', 'at', 'action', 'steward', 'comment'],
  ...TRIPLE_COLUMNS,
  ...['start', 'end'],
  ...TRIPLE_COLUMNS.map((column) => `replacement ${column}`),
  ...['probability', 'model version', 'import', 'undoes'],
];

/** The whole trail as batches of table rows, newest first, under a header. */
export async function* exportAudit(
  store: Knowledge['store'],
): AsyncGenerator<(string | number | Date | undefined)[][]> {
  yield [HEADER];
  const predicates = new Map((await store.predicates()).map(({ id, label }) => [id, label]));
  let after: string | undefined;
  for (;;) {
    const { nodes, pageInfo } = await listAudit({ store }, { first: 1000, after });
    const ends = nodes.flatMap(({ triple, replacement }) =>
      [triple, replacement].flatMap((one) => [one?.subject, one?.object]),
    );
    const found = await store.entities(ends.filter((end) => typeof end === 'string'));
    const entities = new Map(found.map((entity) => [entity?.id, entity?.label]));

    const tripleCells = (triple: Partial<Triple> = {}) =>
      PARTS.flatMap((part) => {
        const term = triple[part];
        if (typeof term !== 'string') return [term?.text, undefined];
        return [term, (part === 'predicate' ? predicates : entities).get(term)];
      });
    const cells = (entry: AuditEntry) => [
      ...[Number(entry.id), new Date(entry.at), entry.action, entry.steward, entry.comment],
      ...tripleCells(entry.triple ?? { predicate: entry.predicate }),
      ...[entry.when?.start, entry.when?.end ?? undefined],
      ...tripleCells(entry.replacement),
      ...[entry.probability, entry.modelVersion, entry.importId, entry.undoes && Number(entry.undoes)],
    ];
    yield nodes.map(cells);
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
  }
}
