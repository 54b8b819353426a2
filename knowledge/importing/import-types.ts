import { idProblem } from '../../store/limits.js';
import { importRows, type ImportTarget, type Input, type Outcome, type Tally } from './import-rows.js';

export function importTypes(
  target: ImportTarget,
  input: Input<{ id: string; type: string }>,
): Promise<Tally> {
  return importRows(
    input,
    (record) => idProblem(record.id) ?? idProblem(record.type, 'type') ?? record,
    async (records) => {
      const entities = await target.entities(records.map(({ id }) => id));
      const typesOf = new Map(records.map(({ id }, index) => [id, new Set(entities[index]?.types)]));
      const outcomes = records.map(({ id, type }): Outcome => {
        const types = typesOf.get(id)!;
        if (types.has(type)) return 'present';
        types.add(type);
        return 'added';
      });
      const added = records.filter((_, index) => outcomes[index] === 'added');
      await target.write((transaction) =>
        transaction.describeEntities(added.map(({ id, type }) => ({ id, types: [type] }))),
      );
      return outcomes;
    },
  );
}
