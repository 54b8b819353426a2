import type { EpisodeQuery, KeptEpisode, Reader } from '../backend.js';
import { episodeProblem, idProblem } from '../limits.js';
import type { Episode, SourcedEpisode } from '../records.js';
import type { EpisodeRequest } from '../store.js';
import { CLASSES, episodeKey, placeOf, stampOf, toRecord } from './keys.js';
import { ALL_TIME, DAY } from './time.js';

/** Sorts after anything that follows the stamp in a key. */
const PAST_ALL = '~';

export async function findEpisodes(
  reader: Reader,
  episodes: readonly Episode[],
): Promise<(SourcedEpisode | undefined)[]> {
  const keys = episodes.map((episode) => (episodeProblem(episode) ? undefined : toRecord(episode).key));
  const possible = keys.filter((key) => key !== undefined);
  const found = possible.length > 0 ? await reader.episodesUnder([...new Set(possible)]) : [];
  const byKey = new Map<string | undefined, SourcedEpisode>(found.map((kept) => [kept.key, sourced(kept)]));
  return keys.map((key) => byKey.get(key));
}

/** A page is merged from a range of each class, at each end that the entity may be at. */
export async function findEpisodePages(
  reader: Reader,
  requests: readonly EpisodeRequest[],
): Promise<SourcedEpisode[][]> {
  const queries = requests.map(queriesFor);
  const pages = queries.some(({ length }) => length > 0) ? await reader.episodePages(queries.flat()) : [];
  let next = 0;
  return requests.map(({ newestFirst, limit }, index) => {
    const found = pages.slice(next, (next += queries[index].length)).flat();
    const byPlace = new Map(found.map((kept) => [placeOf(kept), kept]));
    const places = [...byPlace.keys()].sort();
    if (newestFirst) places.reverse();
    return places.slice(0, limit).map((place) => sourced(byPlace.get(place)!));
  });
}

export async function* scanEpisodes(
  all: AsyncIterable<KeptEpisode[]>,
  importId?: string,
): AsyncIterable<SourcedEpisode[]> {
  const isAsked = ({ provenance, isSuperseded }: KeptEpisode) =>
    importId === undefined ? !isSuperseded : provenance.some((one) => one.importId === importId);
  for await (const batch of all) yield batch.filter(isAsked).map(sourced);
}

export function queriesFor(request: EpisodeRequest): EpisodeQuery[] {
  const { entity, subject, predicate, object, after, newestFirst = false, limit } = request;
  const from = Math.max(request.from ?? -Infinity, ALL_TIME.from);
  const to = Math.min(request.to ?? Infinity, ALL_TIME.to);
  if (limit < 1 || from > to || [entity, subject, predicate, object].some((id) => idProblem(id))) return [];

  const ends =
    entity === undefined
      ? [{ subject, object }]
      : [
          { subject: entity, object },
          { subject, object: entity },
        ].filter((end) => (subject ?? end.subject) === end.subject && (object ?? end.object) === end.object);
  const earliest = { brief: Math.max(from - DAY, ALL_TIME.from), lasting: ALL_TIME.from };
  return (['brief', 'lasting'] as const).flatMap((name) => {
    let [above, below] = [stampOf(earliest[name]), stampOf(to) + PAST_ALL];
    const place = after && episodeKey(after);
    if (place && newestFirst && place < below) below = place;
    if (place && !newestFirst && place > above) above = place;
    const range = { above: CLASSES[name] + above, below: CLASSES[name] + below };
    return ends.map((end) => ({ ...end, predicate, ...range, reaching: from, newestFirst, limit }));
  });
}

function sourced({
  subject,
  predicate,
  object,
  start,
  end,
  provenance,
  isSuperseded,
}: KeptEpisode): SourcedEpisode {
  const episode = { subject, predicate, object, start, end, provenance };
  return isSuperseded ? { ...episode, isSuperseded } : episode;
}
