import type { Entity, Episode, Predicate, Triple } from '../../store/records.js';
import { importRecords } from './import-records.js';
import type { ImportTarget, Tally } from './import-rows.js';

interface Graph {
  entities: Entity[];
  predicates: Predicate[];
  facts: Triple[];
  episodes?: Episode[];
}

/** Imports a graph that is in memory. Facts that are invalid or refuted are left out, and counted as rejected. */
export async function importGraph(
  target: ImportTarget,
  { entities, predicates, facts, episodes = [] }: Graph,
  source: string,
): Promise<Tally> {
  await target.write(async (transaction) => {
    await transaction.describeEntities(entities);
    await transaction.describePredicates(predicates);
  });
  const batches = [[...facts, ...episodes].map((record, index) => ({ line: index + 1, record }))];
  return importRecords(
    target,
    { batches, onRejected: () => {} },
    { status: 'stored', source, importId: source },
  );
}
