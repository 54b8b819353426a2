import { idProblem } from '../../store/limits.js';
import { Spool } from '../../store/sqlite/spool.js';
import {
  importRows,
  type ImportTarget,
  type Input,
  type Outcome,
  type Row,
  type Tally,
} from './import-rows.js';

type Typing = { id: string; type: string };

export async function importTypes(target: ImportTarget, input: Input<Typing>): Promise<Tally> {
  // In any other order, each transaction would rewrite most of the entities' pages.
  using spool = new Spool<Row<Typing>>((row) => ('record' in row ? row.record.id : ''));
  for await (const rows of input.batches) spool.add(rows);
  return await importSortedTypes(target, { ...input, batches: spool.sorted() });
}

export function importSortedTypes(target: ImportTarget, input: Input<Typing>): Promise<Tally> {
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
