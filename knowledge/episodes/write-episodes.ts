import { episodeKey, episodeOf } from '../../store/episodes/keys.js';
import { groupBy } from '../../store/groups.js';
import { episodeProblem } from '../../store/limits.js';
import type { Episode } from '../../store/records.js';
import { tripleOf } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { recordDeeds, type Signature } from '../review/audit.js';
import { parseTriples, type TripleInput } from '../triple-input.js';
import { DEFAULT_SOURCE } from '../write-facts.js';
import { type BelievedEpisode, storedEpisode } from './episode.js';
import { parseTime, TimeError } from './parse-time.js';

/** An episode as a caller writes it: with a time, or else with a start and, unless it is open, an end. */
export interface EpisodeInput extends TripleInput {
  time?: string;
  start?: string;
  end?: string;
  source?: string;
}

export function addEpisodes(
  knowledge: Knowledge,
  inputs: readonly EpisodeInput[],
): Promise<BelievedEpisode[]> {
  const episodes = parseEpisodes(inputs).map((episode, index) => ({
    ...episode,
    source: inputs[index].source,
  }));
  return recordEpisodes(knowledge, episodes);
}

/** Stores every episode or none, creating the entities and predicates that are new. Gives one result for each. */
export function recordEpisodes(
  { store }: { store: Pick<Knowledge['store'], 'write'> },
  episodes: readonly (Episode & { source?: string })[],
): Promise<BelievedEpisode[]> {
  const sourceOf = ({ source = DEFAULT_SOURCE }) => source;
  return store.write(async (transaction) => {
    const writtenAt = new Date().toISOString();
    for (const { items } of groupBy(episodes, sourceOf))
      await transaction.addEpisodes(items, { source: sourceOf(items[0]), writtenAt });
    return (await transaction.episodes(episodes)).map((episode) => storedEpisode(episode!));
  });
}

/** Forgets episodes, and enters each in the audit trail. Gives those that were there. */
export function removeEpisodes(
  { store }: Knowledge,
  inputs: readonly EpisodeInput[],
  signature: Signature = {},
): Promise<BelievedEpisode[]> {
  const episodes = [...new Map(parseEpisodes(inputs).map((one) => [episodeKey(one), one])).values()];
  return store.write(async (transaction) => {
    const present = (await transaction.episodes(episodes)).filter((episode) => episode !== undefined);
    const open = await transaction.episodes(present.map((episode) => ({ ...episode, end: null })));
    await transaction.removeEpisodes(present);
    // An interval that was once given as open must not come back as such.
    const superseded = open.filter((episode) => episode?.isSuperseded).map((episode) => episode!);
    const left = await transaction.episodes(superseded);
    await transaction.removeEpisodes(superseded.filter((_, index) => !left[index]?.isSuperseded));
    await recordDeeds(
      transaction,
      present.map(({ start, end, ...triple }) => ({
        ...signature,
        action: 'remove-episode',
        triple: tripleOf(triple),
        when: { start, end },
      })),
    );
    return present.map((episode) => ({ ...episodeOf(episode), origin: 'unknown' }));
  });
}

function parseEpisodes(inputs: readonly EpisodeInput[]): Episode[] {
  return parseTriples(inputs).map((triple, index) => {
    try {
      const episode = { ...triple, ...parseTimes(inputs[index]) };
      const problem = episodeProblem(episode);
      if (problem?.code === 'INVALID_INPUT') throw new TimeError(problem.message.replace(/\.$/, ''));
      return episode;
    } catch (error) {
      if (!(error instanceof TimeError)) throw error;
      throw new Refusal('bad-input', `Input at index ${index}: ${error.message}.`);
    }
  });
}

function parseTimes({ time, start, end }: EpisodeInput): Pick<Episode, 'start' | 'end'> {
  if (time === undefined ? start === undefined : (start ?? end) !== undefined)
    throw new TimeError('Give either a time, or a start with or without an end');
  const last = time ?? end;
  return { start: parseTime(time ?? start!), end: last === undefined ? null : parseTime(last) };
}
