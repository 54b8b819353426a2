import type { Literal } from '../../store/records.js';
import { Spool } from '../../store/sqlite/spool.js';
import { type EpisodeRecord, importEpisodes } from './import-episodes.js';
import { type FactRecord, type FactsOrigin, importFacts } from './import-facts.js';
import { importLabels } from './import-labels.js';
import type { ImportTarget, Input, Row, Tally } from './import-rows.js';
import { importSortedTypes } from './import-types.js';
import { TimeProfile } from './time-profile.js';

type Label = { id: string; label: string; triple?: FactRecord };
type Type = { id: string; type: string };
type Numbered<Item> = { line: number; record: Item };

export type GraphRecord = FactRecord | EpisodeRecord | Label | Type;

/** Imports facts, episodes, types and labels that come mixed. Nothing is written until all of them have been read. */
export async function importRecords(
  target: ImportTarget,
  input: Input<GraphRecord>,
  origin: FactsOrigin,
): Promise<Tally> {
  const byId = ({ record }: Numbered<{ id: string }>) => record.id;
  using types = new Spool<Numbered<Type>>(byId);
  using labels = new Spool<Numbered<Label>>();
  using labelTriples = new Spool<Numbered<Label>>(byId);
  // These are stored as facts too, and counted as those.
  using chosenLabels = new Spool<Numbered<Label>>();
  using episodes = new Spool<Numbered<EpisodeRecord>>(({ record }) => record.start);
  const times = new TimeProfile();
  const name = input.name ?? origin.source;
  let { dayOrder } = input;

  async function* facts(): AsyncGenerator<Row<FactRecord>[]> {
    for await (const rows of input.batches) {
      const others = rows.filter((row) => 'record' in row && 'id' in row.record) as Numbered<Label | Type>[];
      const named = others.filter((row): row is Numbered<Label> => 'label' in row.record);
      types.add(others.filter((row): row is Numbered<Type> => 'type' in row.record));
      labels.add(named.filter(({ record }) => !record.triple));
      labelTriples.add(named.filter(({ record }) => record.triple));
      const timed = rows.filter(
        (row): row is Numbered<EpisodeRecord> => 'record' in row && 'start' in row.record,
      );
      if (timed.length > 0 && origin.status === 'refuted')
        throw new Error(
          `${name}:${timed[0].line}: An episode cannot be refuted. With --timeless the triple is, for all time`,
        );
      episodes.add(timed);
      for (const { line, record } of timed) {
        times.see(record.start, line);
        if (record.end && record.end !== record.start) times.see(record.end, line);
      }
      yield rows.filter(
        (row): row is Row<FactRecord> =>
          'problem' in row || ('subject' in row.record && !('start' in row.record)),
      );
    }
    dayOrder = times.conclude(name, dayOrder);
    // A label is one plain text. Where RDF gives several, or a language, all are kept as facts and one is shown.
    for await (const groups of groupsOf(labelTriples.sorted())) {
      const isWhole = (group: Numbered<Label>[]) =>
        group.every((row) => rankOf(row) === 0 && row.record.label === group[0].record.label);
      const richer = groups.filter((group) => !isWhole(group));
      labels.add(groups.filter(isWhole).flat());
      chosenLabels.add(richer.map((group) => group.reduce((a, b) => (isBetter(b, a) ? b : a))));
      yield richer.flat().map(({ line, record }) => ({ line, record: record.triple! }));
    }
  }

  const tallies = [
    await importFacts(target, { ...input, batches: facts() }, origin),
    await importEpisodes(
      target,
      { ...input, dayOrder, batches: episodes.sorted(), count: episodes.size },
      origin,
    ),
    await importSortedTypes(target, { ...input, batches: types.sorted() }),
    await importLabels(target, { ...input, batches: labels.sorted() }, { ofTypes: true }),
  ];
  await importLabels(target, { batches: chosenLabels.sorted(), onRejected: () => {} }, { ofTypes: true });
  const sum = (count: keyof Tally) => tallies.reduce((total, tally) => total + tally[count], 0);
  return { added: sum('added'), present: sum('present'), skipped: sum('skipped'), rejected: sum('rejected') };
}

/** Gathers the neighbouring rows that share an id. */
async function* groupsOf(batches: AsyncIterable<Numbered<Label>[]>): AsyncGenerator<Numbered<Label>[][]> {
  const groups: Numbered<Label>[][] = [];
  for await (const rows of batches) {
    for (const row of rows)
      if (groups.at(-1)?.[0].record.id === row.record.id) groups.at(-1)!.push(row);
      else groups.push([row]);
    yield groups.splice(0, groups.length - 1);
  }
  yield groups;
}

/** Plain text first, then English, then the rest. */
function rankOf({ record }: Numbered<Label>): number {
  const { datatype, language } = record.triple!.object as Literal;
  if (language) return /^en(-|$)/i.test(language) ? 1 : 2;
  return /(^|#)string$/.test(datatype) ? 0 : 3;
}

/** Ties go by the text, so that the order of a file does not matter. */
function isBetter(a: Numbered<Label>, b: Numbered<Label>): boolean {
  return rankOf(a) === rankOf(b) ? a.record.label < b.record.label : rankOf(a) < rankOf(b);
}
