import type { EpisodeRecord } from '../backend.js';
import { groupBy } from '../groups.js';
import type { Episode, Provenance } from '../records.js';
import { countImports } from '../shelves.js';
import type { WriteContext } from '../write-context.js';
import { countDay, onBusyDays } from './day-counts.js';
import { CLASSES, episodeOf, occasionOf, toRecord } from './keys.js';

/** With no provenance, the episode is not there. */
interface State {
  record: EpisodeRecord;
  provenance?: Provenance[];
}

/**
 * Gives each episode in turn the provenance that `revise` makes of the one it has, where undefined means that it is not
 * there. Then it settles which open episodes are superseded, and keeps the log and the counts in step.
 */
export async function reviseEpisodes<Given extends Episode>(
  context: WriteContext,
  episodes: readonly Given[],
  revise: (provenance: Provenance[] | undefined, episode: Given) => Provenance[] | undefined,
): Promise<void> {
  if (episodes.length === 0) return;
  const records = episodes.map((episode) => toRecord(episode));
  const before = new Map<string, State>();
  for (const kept of await findOccasions(context, records))
    before.set(kept.key, { record: toRecord(kept, kept.isSuperseded), provenance: kept.provenance });

  const after = new Map(before);
  for (const [index, record] of records.entries())
    after.set(record.key, { record, provenance: revise(after.get(record.key)?.provenance, episodes[index]) });
  supersede([...after.values()], (state) => after.set(state.record.key, state));

  const [gone, come]: Required<State>[][] = [[], []];
  for (const [key, now] of after) {
    const old = before.get(key);
    if (old?.provenance === now.provenance && old?.record.isSuperseded === now.record.isSuperseded) continue;
    if (old?.provenance) gone.push({ record: old.record, provenance: old.provenance });
    if (now.provenance) come.push({ record: now.record, provenance: now.provenance });
    if (shows(old) === shows(now)) continue;
    context.changes.push({
      kind: shows(now) ? 'episode-stored' : 'episode-removed',
      episode: episodeOf(now.record),
    });
    countDay(context.days, now.record.from, now.record.predicate, shows(now) ? 1 : -1);
  }
  await replace(context, gone, come);
}

/** All that is kept with the triple and the start of any of these. */
async function findOccasions({ writer, days }: WriteContext, records: EpisodeRecord[]) {
  // An import comes in time order, so most of its episodes are the first of their day and need no lookup.
  const occasions = [...new Set((await onBusyDays(writer, days, records)).map(occasionOf))];
  const prefixes = Object.values(CLASSES).flatMap((name) => occasions.map((occasion) => name + occasion));
  return prefixes.length > 0 ? writer.episodesUnder(prefixes) : [];
}

/** An open episode gives way to one with the same triple and start that has an end. A bare instant ends nothing. */
function supersede(states: State[], update: (state: State) => void): void {
  const open = states.filter(({ record }) => record.end === null);
  if (open.length === 0) return;
  const ended = new Set(
    states
      .filter(({ record, provenance }) => provenance && record.end !== null && record.to > record.from)
      .map(({ record }) => occasionOf(record)),
  );
  for (const { record, provenance } of open) {
    const isSuperseded = ended.has(occasionOf(record)) || undefined;
    update({ record: { ...record, isSuperseded }, provenance });
  }
}

async function replace({ writer, imports }: WriteContext, gone: Required<State>[], come: Required<State>[]) {
  await writer.deleteEpisodes(gone.map(({ record }) => record.key));
  for (const { provenance } of gone) countImports(imports, provenance, -1, 'episodes');

  // Most of them share one list.
  const texts = new Map(
    Array.from(new Set(come.map((one) => one.provenance)), (list) => [list, JSON.stringify(list)]),
  );
  for (const { items } of groupBy(come, ({ provenance }) => texts.get(provenance)!)) {
    const [{ provenance }] = items;
    await writer.insertEpisodes(
      items.map(({ record }) => record),
      provenance,
    );
    countImports(imports, provenance, items.length, 'episodes');
  }
}

function shows(state?: State): boolean {
  return state?.provenance !== undefined && !state.record.isSuperseded;
}
