import { idProblem, textProblem } from '../../store/limits.js';
import { importRows, type ImportTarget, type Input, type Outcome, type Tally } from './import-rows.js';

/**
 * Labels the entity or predicate with each id. An id that is neither makes an entity, unless it is a type's and
 * `ofTypes` is not set.
 */
export async function importLabels(
  target: ImportTarget,
  input: Input<{ id: string; label: string }>,
  { ofTypes = false } = {},
): Promise<Tally> {
  let types: Set<string> | undefined;

  return importRows(
    input,
    (record) => idProblem(record.id) ?? textProblem(record.label, 'label') ?? record,
    async (records) => {
      const predicates = new Map((await target.predicates()).map((predicate) => [predicate.id, predicate]));
      const entities = await target.entities(records.map(({ id }) => id));
      const holders = records.map(({ id }, index) => [entities[index], predicates.get(id)].filter(Boolean));
      if (!ofTypes && holders.some((found) => found.length === 0)) types ??= await typesInUse(target);
      const lastIndex = new Map(records.map(({ id }, index) => [id, index]));

      const outcomes = records.map(({ id, label }, index): Outcome => {
        if (lastIndex.get(id) !== index) return 'skipped';
        if (holders[index].length === 0) return types?.has(id) ? 'skipped' : 'added';
        return holders[index].every((holder) => holder?.label === label) ? 'present' : 'added';
      });
      const added = records.filter((_, index) => outcomes[index] === 'added');
      const ofEntities = added.filter(({ id }) => entities[lastIndex.get(id)!] ?? !predicates.has(id));
      await target.write(async (transaction) => {
        await transaction.describePredicates(added.filter(({ id }) => predicates.has(id)));
        await transaction.describeEntities(ofEntities.map((record) => ({ ...record, types: [] })));
      });
      return outcomes;
    },
  );
}

async function typesInUse(target: ImportTarget): Promise<Set<string>> {
  const types = new Set<string>();
  for await (const entities of target.allEntities())
    for (const type of entities.flatMap((entity) => entity.types)) types.add(type);
  return types;
}
