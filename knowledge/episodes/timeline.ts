import { z } from 'zod';
import { episodeOf } from '../../store/episodes/keys.js';
import { isTime } from '../../store/episodes/time.js';
import type { SourcedEpisode } from '../../store/records.js';
import type { EpisodeRequest, Store } from '../../store/store.js';
import { readCursor, tripleShape, writeCursor } from '../cursor.js';
import type { Knowledge } from '../knowledge.js';
import { type Outcome, unknownIds } from '../outcome.js';
import type { EpisodeFilter } from '../plain/records.js';
import { checkPageSize } from '../sizes.js';
import { type BelievedEpisode, storedEpisode } from './episode.js';
import { parsePeriod } from './parse-time.js';

export interface TimelineQuery extends EpisodeFilter {
  newestFirst?: boolean;
  first: number;
  after?: string;
}

export interface EpisodePage<Why = Outcome> {
  nodes: BelievedEpisode[];
  pageInfo: { hasNextPage: boolean; endCursor?: string };
  outcome: () => Promise<Why>;
}

const time = z.string().refine(isTime);
/** An episode, as a cursor holds it. */
export const episodeShape = tripleShape.extend({ start: time, end: time.nullable() });

/** SQLite reads on the event loop, so one trip must be short. */
const EPISODES_PER_TRIP = 5000;

/** One page of the stored episodes that match and that hold at some time in the period, by their starts. */
export async function listEpisodes(knowledge: Knowledge, query: TimelineQuery): Promise<EpisodePage> {
  const { entity, subject, predicate, object, newestFirst = false } = query;
  const first = checkPageSize(query.first);
  const request = { entity, subject, predicate, object, newestFirst, ...parsePeriod(query) };
  const filters = ['episodes', request];
  const after = query.after === undefined ? undefined : readCursor(filters, query.after, episodeShape);
  const [found] = await knowledge.store.episodePages([{ ...request, after, limit: first + 1 }]);
  const nodes = found.slice(0, first).map(storedEpisode);
  const last = nodes.at(-1);
  return {
    nodes,
    pageInfo: {
      hasNextPage: found.length > first,
      endCursor: last ? writeCursor(filters, episodeOf(last)) : query.after,
    },
    outcome: () => outcomeOf(knowledge, query),
  };
}

export async function outcomeOf(knowledge: Knowledge, filter: EpisodeFilter): Promise<Outcome> {
  return (await unknownIds(knowledge, [{ subject: filter.entity }, filter])).find(Boolean) ?? 'ok';
}

/** Every episode that a request matches, in its order, a batch at a time. */
export async function* readEpisodes(
  store: Pick<Store, 'episodePages'>,
  request: Omit<EpisodeRequest, 'limit'>,
  limit = EPISODES_PER_TRIP,
): AsyncGenerator<SourcedEpisode[]> {
  for (let { after } = request; ;) {
    const [page] = await store.episodePages([{ ...request, after, limit }]);
    if (page.length > 0) yield page;
    if (page.length < limit) return;
    after = episodeOf(page[page.length - 1]);
  }
}

export async function hasEpisodes(store: Pick<Store, 'episodePages'>): Promise<boolean> {
  return (await store.episodePages([{ limit: 1 }]))[0].length > 0;
}
