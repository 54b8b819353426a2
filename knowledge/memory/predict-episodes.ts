import type { Span } from '../../store/episodes/time.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import type { Pattern, Silence } from '../outcome.js';
import { byLikelihood, compare } from '../predict.js';
import { enforce } from '../refusal.js';
import { stepOf } from './calendar.js';
import type { LiveMemory, PredictedEpisode, Vantage } from './live-memory.js';

export interface EpisodeRanking {
  /** In the order of `byEpisodeLikelihood`. */
  predictions: PredictedEpisode[];
  silence?: Silence | 'outside-record';
  version?: string;
}

const RANKINGS = {
  name: 'periods',
  maximum: 400,
  unit: 'lists, one for each predicate and period',
  advice: 'Name a predicate, or ask about a shorter time.',
};
/** Scoring one answer costs about this share of a list. */
const SCORE_SHARE = 1 / 16;

/** A total order, so that a cursor can name a place in it. */
export function byEpisodeLikelihood(
  ...[a, b]: Omit<PredictedEpisode, 'vantage' | 'end' | 'origin'>[]
): number {
  return byLikelihood(a, b) || compare(a.start, b.start);
}

/** The model's answers to a pattern in some steps. With `once`, a triple is listed only in its likeliest. */
export async function predictEpisodes(
  { inference, pause }: Knowledge,
  pattern: Pattern,
  vantagesOf: (memory: LiveMemory) => Vantage[],
  once: boolean,
): Promise<EpisodeRanking> {
  const { subject, object } = pattern;
  if ((subject ?? object) === undefined) return { predictions: [], silence: 'unsupported-question' };
  const memory = await inference.memory?.();
  if (!memory) return { predictions: [], silence: 'no-model' };

  const isCheck = subject !== undefined && object !== undefined;
  const predictions = new Map<string, PredictedEpisode>();
  let silence: EpisodeRanking['silence'] = 'outside-record';
  const vantages = vantagesOf(memory);
  for (const vantage of vantages) {
    const questions = memory.questionsFor(pattern, vantage);
    if (typeof questions === 'string') {
      silence &&= questions;
      continue;
    }
    silence = undefined;
    enforce(RANKINGS, vantages.length * questions.length * (isCheck ? SCORE_SHARE : 1));
    for (const question of questions) {
      if (!isCheck || vantage.step % (1 / SCORE_SHARE) === 0) await pause?.();
      for (const episode of memory.answer(question, isCheck ? memory.entityNumber(object) : undefined)) {
        const key = once ? tripleKey(episode) : `${episode.predicate} ${episode.start}`;
        if (episode.probability > (predictions.get(key)?.probability ?? -1)) predictions.set(key, episode);
      }
    }
  }
  return {
    predictions: [...predictions.values()].sort(byEpisodeLikelihood),
    silence,
    version: memory.version,
  };
}

/** The steps of a span that the model can speak of. */
export function vantagesIn(memory: LiveMemory, { from, to }: Span): Vantage[] {
  const [first, last] = [from, to].map((instant) => stepOf(memory.calendar, instant));
  enforce(RANKINGS, (last - first + 1) * SCORE_SHARE);
  return Array.from({ length: last - first + 1 }, (_, i) => memory.vantageOf(first + i) ?? []).flat();
}
