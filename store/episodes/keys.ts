// An episode's key is its identity and its place in every index: a class, the instant of its start, a digest of its
// triple and start, and its end. Keys are ASCII, so every store sorts them alike.
import { hash } from 'node:crypto';
import type { EpisodeRange, EpisodeRecord } from '../backend.js';
import type { Episode, Triple } from '../records.js';
import { tripleKey } from '../triple-key.js';
import { DAY, spanOf } from './time.js';

/** A brief episode ends within a day of its start, so a search for a period need not look further back than that. */
export const CLASSES = { brief: 'b', lasting: 'l' } as const;

export const DAY_DIGITS = 'yyyymmdd'.length;
const DIGEST_LENGTH = 16;
const OCCASION_LENGTH = stampOf(0).length + DIGEST_LENGTH;

export function toRecord(episode: Episode, isSuperseded?: true): EpisodeRecord {
  const { subject, predicate, object, start, end } = episode;
  const { from, to } = spanOf(episode);
  const digest = hash('sha256', tripleKey(episode) + start, 'base64url').slice(0, DIGEST_LENGTH);
  const ending = end === start ? '' : (end ?? '~');
  const key = (to - from < DAY ? CLASSES.brief : CLASSES.lasting) + stampOf(from) + digest + ending;
  return { key, subject, predicate, object, start, end, from, to, isSuperseded };
}

/** Short text that two episodes share only if they are the same. It sorts as a timeline does. */
export function episodeKey(episode: Episode): string {
  return placeOf(toRecord(episode));
}

export function placeOf({ key }: { key: string }): string {
  return key.slice(1);
}

/** What the episodes with one triple and one start have in common. */
export function occasionOf({ key }: { key: string }): string {
  return key.slice(1, 1 + OCCASION_LENGTH);
}

/** Such as `20200131093000000`. */
export function stampOf(instant: number): string {
  return new Date(instant).toISOString().replace(/\D/g, '');
}

/** The parts that a range gives, and those of them that lead the index to walk. */
export function partsOf(range: EpisodeRange): Record<'given' | 'indexed', (keyof Triple)[]> {
  const given = (['subject', 'object', 'predicate'] as const).filter((part) => range[part] !== undefined);
  return { given, indexed: given.filter((part) => part !== 'object' || range.subject === undefined) };
}

/** The episode alone, without what else the value carries. */
export function episodeOf({ subject, predicate, object, start, end }: Episode): Episode {
  return { subject, predicate, object, start, end };
}
