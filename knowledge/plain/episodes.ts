import type { BelievedEpisode } from '../episodes/episode.js';
import { listEpisodes, type TimelineQuery } from '../episodes/timeline.js';
import { countTrends } from '../episodes/trends.js';
import { DEFAULT_FIRST } from './answers.js';
import { labelFacts, type Reading } from './label.js';
import type { Episode, EpisodePage, Trends } from './records.js';

export async function labelEpisodes(reading: Reading, episodes: BelievedEpisode[]): Promise<Episode[]> {
  const facts = await labelFacts(reading, episodes);
  return episodes.map(({ start, end }, index) => ({ ...facts[index], start, end }));
}

export async function episodes(
  reading: Reading,
  { first = DEFAULT_FIRST.episodes, ...query }: Partial<TimelineQuery>,
): Promise<EpisodePage> {
  const { nodes, pageInfo, outcome } = await listEpisodes(reading, { ...query, first });
  return {
    episodes: await labelEpisodes(reading, nodes),
    outcome: await outcome(),
    ...(pageInfo.hasNextPage && { next: pageInfo.endCursor }),
  };
}

export async function trends(
  reading: Reading,
  { first = DEFAULT_FIRST.results, grain = 'month', ...query }: Partial<Parameters<typeof countTrends>[1]>,
): Promise<Trends> {
  const counted = await countTrends(reading, { ...query, grain, first });
  return { ...counted, outcome: await counted.outcome() };
}
