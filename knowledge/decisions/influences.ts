import { chancesOf } from '../../ml/decisions/head.js';
import type { History, Observation } from '../../ml/decisions/history.js';
import { averageOn } from '../../ml/decisions/scale.js';
import type { Knowledge } from '../knowledge.js';
import { type Basis, type Forecast, prognosisOf, rankedDecisions, riskWithin } from './forecast.js';
import type { Entry } from './timeline.js';

/** An input, with its latest value. */
export interface Influence extends Entry {
  /** When that was recorded. A timeless fact has none. */
  day?: number;
  /** The prediction, less what it would be if the symbol had never been seen, or the amount had always been average. */
  effect: number;
}

/** Each costs a pass of the model. */
const MAX_TRIED = 40;
const NEGLIGIBLE = 1e-4;

/** What moved the risk at the horizon, or the chance of the likeliest decision. The largest either way come first. */
export async function influencesOn(
  knowledge: Knowledge,
  forecast: Forecast,
  count: number,
): Promise<Influence[]> {
  const { basis } = forecast;
  if (!basis) return [];
  const [likeliest] = rankedDecisions(forecast);
  function predict(history: History): number {
    const prognosis = prognosisOf(forecast, history);
    return prognosis
      ? riskWithin(prognosis)
      : (chancesOf(basis!.read(history).outputs)[likeliest?.option] ?? 0);
  }

  const actual = likeliest?.probability ?? predict(basis.history);
  const influences: Influence[] = [];
  for (const { observation, ...input } of latestInputs(basis)) {
    await knowledge.pause?.();
    const effect = actual - predict(without(basis, observation));
    if (Math.abs(effect) >= NEGLIGIBLE) influences.push({ ...input, effect });
  }
  return influences.sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)).slice(0, count);
}

/** Each amount and each symbol once: the timeless ones, and then the latest first. */
function latestInputs({ timeline, served: { vocabulary, names } }: Basis) {
  const latest = new Map<string, Omit<Influence, 'effect'> & { observation: Observation }>();
  const now = timeline.steps[timeline.steps.length - 1].day;
  const groups = [
    { entries: timeline.facts, isDecision: false, day: undefined },
    ...timeline.steps.toReversed(),
  ];
  for (const { entries, isDecision, day } of groups)
    for (const entry of entries) {
      const observation = vocabulary.observationOf(entry, isDecision);
      if (!observation || latest.size >= MAX_TRIED) continue;
      const { kind } = names.inputs[observation.input];
      const key = `${observation.input} ${kind === 'symbol' && observation.value}`;
      if (latest.has(key) || (kind === 'date' && observation.value > now)) continue;
      latest.set(key, { predicate: entry.predicate, object: entry.object, day, observation });
    }
  return [...latest.values()];
}

function without(
  { history: { facts, steps, quietDays }, served }: Basis,
  { input, value }: Observation,
): History {
  const { kind, scale } = served.model.encoding.inputs[input];
  const typical = scale && {
    input,
    value: kind === 'date' ? steps[steps.length - 1].day - averageOn(scale) : averageOn(scale),
  };
  const rewrite = (observations: Observation[]) =>
    typical
      ? observations.map((own) => (own.input === input ? typical : own))
      : observations.filter((own) => own.input !== input || own.value !== value);
  return {
    quietDays,
    facts: rewrite(facts),
    steps: steps.map((step) => ({ ...step, observations: rewrite(step.observations) })),
  };
}
