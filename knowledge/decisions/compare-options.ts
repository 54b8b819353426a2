import type { Knowledge } from '../knowledge.js';
import { type Forecast, type Prognosis, prognosisOf } from './forecast.js';
import { rankPeers } from './similar-cases.js';
import { endpointOf } from './task.js';
import type { Entry } from './timeline.js';

/** The endpoint that is predicted if a decision is recorded at the time of the forecast. */
export interface OptionOutcome {
  parts: Entry[];
  prognosis: Prognosis;
  /** Of the `similarCount` most similar entities that faced a decision, how many got this one. */
  chosenCount: number;
  similarCount: number;
  isSupported: boolean;
}

/** How many of the entities count as similar. In a small cohort, 50 would take in all kinds. */
const SIMILAR = { share: 1 / 6, least: 10, most: 50 };
const MIN_CHOSEN = 3;

/** Those that similar entities got most often come first. A decision that is recorded at that very time gives way. */
export async function compareOptions(
  knowledge: Knowledge,
  forecast: Forecast,
  count: number,
): Promise<OptionOutcome[]> {
  const { task, asOf, basis } = forecast;
  if (!basis || !endpointOf(task)) return [];
  const { facts, steps: all } = basis.history;
  const steps = all.filter(({ day, isDecision }) => !isDecision || day < asOf);
  const { options, vocabulary } = basis.served;
  if (options.length === 0) return [];

  await knowledge.pause?.();
  const reading = steps.length === all.length ? basis.reading : basis.read({ facts, steps });
  // Where everyone decides only once, what others chose the first time is no support for a second decision.
  const isFirst = !steps.some(({ isDecision }) => isDecision);
  const ranked = rankPeers(
    forecast,
    reading,
    ({ next }) => next?.isImminent === true && next.isFirst === isFirst && next.day <= asOf,
  );
  const similar = ranked.slice(
    0,
    Math.max(SIMILAR.least, Math.min(SIMILAR.most, SIMILAR.share * ranked.length)),
  );
  const candidates = options
    .flatMap((parts, option) =>
      parts ? { parts, chosenCount: similar.filter((other) => other.options.includes(option)).length } : [],
    )
    .sort((a, b) => b.chosenCount - a.chosenCount)
    .slice(0, count);

  const outcomes: OptionOutcome[] = [];
  for (const { parts, chosenCount } of candidates) {
    await knowledge.pause?.();
    const decision = vocabulary.historyOf({
      facts: [],
      steps: [{ day: asOf, isDecision: true, entries: parts }],
    });
    const prognosis = prognosisOf(forecast, { facts, steps: [...steps, ...decision.steps] })!;
    outcomes.push({
      parts,
      prognosis,
      chosenCount,
      similarCount: similar.length,
      isSupported: chosenCount >= MIN_CHOSEN,
    });
  }
  return outcomes;
}
