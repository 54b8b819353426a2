import { tripleKey } from '../../store/triple-key.js';
import type { BelievedEpisode } from '../episodes/episode.js';
import { timeInArgument } from '../episodes/parse-time.js';
import { recordEpisodes } from '../episodes/write-episodes.js';
import type { Knowledge } from '../knowledge.js';
import { type PerceivedRegion, perceive, type Percept, type PerceptQuery } from './perceive.js';

/**
 * Perceives a scene and stores its triples as episodes at one time. It does not become a scene to learn from: a model
 * that trained on its own guesses would only grow surer of them.
 */
export async function rememberScene(
  knowledge: Knowledge,
  { time, source, ...query }: PerceptQuery & { time: string; source: string },
): Promise<{ percept: Percept; episodes: BelievedEpisode[] }> {
  const start = timeInArgument('time', time);
  const percept = await perceive(knowledge, query);
  const episodes = percept.nodes.map(({ subject, predicate, object }) => ({
    subject: entityOf(subject),
    predicate,
    object: entityOf(object),
    start,
    end: start,
    source,
  }));
  const distinct = [...new Map(episodes.map((episode) => [tripleKey(episode), episode])).values()];
  return { percept, episodes: await recordEpisodes(knowledge, distinct) };
}

const entityOf = (region: PerceivedRegion) => region.entity ?? region.class;
