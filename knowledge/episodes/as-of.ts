import type { Span } from '../../store/episodes/time.js';
import type { Episode, Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { type Fact, tripleOf } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import type { Pattern } from '../outcome.js';
import { storedEpisode } from './episode.js';
import { readEpisodes } from './timeline.js';

/** A fact for each episode that holds at some time in a span. */
export async function factsHolding(
  { store }: Knowledge,
  { subject, predicate, object }: Pattern,
  page: Span & { after?: Episode; limit: number },
): Promise<Fact[]> {
  const [episodes] = await store.episodePages([{ subject, predicate, object, ...page }]);
  return episodes.map(storedEpisode).map((episode) => ({
    ...tripleOf(episode),
    origin: 'stored',
    provenance: episode.provenance,
    episode,
  }));
}

/** What an episode states for that time is no longer a prediction. */
export async function withoutHolding<Prediction extends Triple>(
  { store }: Knowledge,
  { subject, predicate, object }: Pattern,
  span: Span,
  predictions: Prediction[],
): Promise<Prediction[]> {
  if (predictions.length === 0) return [];
  const left = new Map(predictions.map((prediction) => [tripleKey(prediction), prediction]));
  for await (const episodes of readEpisodes(store, { subject, predicate, object, ...span }))
    for (const episode of episodes) left.delete(tripleKey(episode));
  return [...left.values()];
}
