import type { Entity, Predicate, Triple } from '../../store/records.js';
import { importFacts } from './import-facts.js';
import type { ImportTarget, Tally } from './import-rows.js';

/** Imports a graph that is in memory. Facts that are invalid or refuted are left out, and counted as rejected. */
export async function importGraph(
  target: ImportTarget,
  { entities, predicates, facts }: { entities: Entity[]; predicates: Predicate[]; facts: Triple[] },
  source: string,
): Promise<Tally> {
  await target.write(async (transaction) => {
    await transaction.describeEntities(entities);
    await transaction.describePredicates(predicates);
  });
  const batches = [facts.map((record, index) => ({ line: index + 1, record }))];
  return importFacts(
    target,
    { batches, onRejected: () => {} },
    { status: 'stored', source, importId: source },
  );
}
