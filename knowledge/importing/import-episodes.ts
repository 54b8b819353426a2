import { groupBy } from '../../store/groups.js';
import { episodeProblem } from '../../store/limits.js';
import type { Episode } from '../../store/records.js';
import { type DayOrder, parseTime, TimeError } from '../episodes/parse-time.js';
import { checkFact, type FactsOrigin } from './import-facts.js';
import { importRows, type ImportTarget, type Input, type Outcome, type Tally } from './import-rows.js';

/** Its times may be as people write them. */
export interface EpisodeRecord extends Episode {
  source?: string;
}

/** Stores `count` episodes. They are fastest in the order of their starts. `importRecords` sees to that, and to the day order. */
export function importEpisodes(
  target: ImportTarget,
  input: Input<EpisodeRecord> & { count: number },
  { source, importId }: Omit<FactsOrigin, 'status'>,
): Promise<Tally> {
  const sourceOf = (record: EpisodeRecord) => record.source ?? source;
  const writtenAt = new Date().toISOString();
  let done = 0;
  return target.writeInBulk(input.count, (write) =>
    importRows(
      input,
      (record) => checkEpisode(record, input.dayOrder),
      (records) =>
        write(async (transaction) => {
          input.onSaved?.(done, input.count);
          const outcomes = new Array<Outcome>(records.length);
          for (const { items, indexes } of groupBy(records, sourceOf)) {
            const provenance = { source: sourceOf(items[0]), importId, writtenAt };
            const wasThere = await transaction.addEpisodes(items, provenance);
            indexes.forEach((index, at) => (outcomes[index] = wasThere[at] ? 'present' : 'added'));
          }
          done += records.length;
          return outcomes;
        }),
    ),
  );
}

/** The episode with its literal and its times in canonical form, or what is wrong with it. */
function checkEpisode(record: EpisodeRecord, order?: DayOrder): EpisodeRecord | Error {
  const fact = checkFact(record);
  if (fact instanceof Error) return fact;
  try {
    const start = parseTime(record.start, order);
    const end = record.end === record.start ? start : record.end && parseTime(record.end, order);
    const episode = { ...fact, start, end };
    return episodeProblem(episode) ?? episode;
  } catch (error) {
    if (error instanceof TimeError) return error;
    throw error;
  }
}
