import { similarityTo } from '../../ml/decisions/profiles.js';
import type { Reading } from '../../ml/decisions/task-model.js';
import type { Forecast } from './forecast.js';
import type { PeerMoment } from './task-version.js';
import { entryKey } from './task-vocabulary.js';
import type { Entry } from './timeline.js';

/** Another entity at the moment when it was most like this one. Nothing of it is later than the forecast. */
export interface SimilarCase {
  entity: string;
  similarity: number;
  day: number;
  /** What was decided next, by number and in parts. */
  options: number[];
  decided: Entry[];
  eventDay?: number;
}

export function similarCases(forecast: Forecast, count: number): SimilarCase[] {
  const { basis } = forecast;
  if (!basis) return [];
  return rankPeers(forecast, basis.reading)
    .slice(0, count)
    .map((peer) => {
      const parts = peer.options.flatMap((option) => basis.served.options[option] ?? []);
      return { ...peer, decided: [...new Map(parts.map((part) => [entryKey(part), part])).values()] };
    });
}

/** The most similar to a reading first, each at the best of its eligible moments. */
export function rankPeers(
  { entity, asOf, basis }: Forecast,
  reading: Reading,
  isEligible: (moment: PeerMoment) => boolean = () => true,
): Omit<SimilarCase, 'decided'>[] {
  if (!basis) return [];
  const { peers, profiles, model } = basis.served;
  const similarityOf = similarityTo(model.head, reading, profiles);
  const found: Omit<SimilarCase, 'decided'>[] = [];
  for (const { id, moments = [], firstProfile, eventDay = Infinity } of peers.values()) {
    if (id === entity) continue;
    let [best, similarity] = [-1, -1];
    for (let at = 0; at < moments.length && moments[at].day <= asOf; at++) {
      const own = isEligible(moments[at]) ? similarityOf(firstProfile + at) : -1;
      if (own > similarity) [best, similarity] = [at, own];
    }
    if (best < 0) continue;
    const { day, next } = moments[best];
    const options = next && next.day <= asOf ? next.options : [];
    found.push({ entity: id, similarity, day, options, eventDay: eventDay <= asOf ? eventDay : undefined });
  }
  return found.sort((a, b) => b.similarity - a.similarity);
}
