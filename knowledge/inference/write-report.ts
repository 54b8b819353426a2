import { qualityOf } from '../../ml/evaluate/ranks.js';
import { calibrationError, reliabilityOf } from '../../ml/evaluate/reliability.js';
import { forwardSlot, hasEdge, isForward, predicateOf } from '../../ml/graph/graph.js';
import { bestRules } from '../../ml/scorer/supporting-rules.js';
import type { Trial } from '../../ml/training/measure-fold.js';
import type { Training } from '../../ml/training/train-model.js';
import type { ModelReport, PredicateReport } from './model-report.js';
import { nameRule } from './name-rule.js';
import type { Vocabulary } from './vocabulary.js';

const RULES_PER_PREDICATE = 6;

export function writeReport(training: Training, vocabulary: Vocabulary, engine: string): ModelReport {
  const { model, trials, forecasts, twins, known, curve } = training;
  const { factors, rules } = model.learned;
  const { links, entities } = vocabulary.names;
  const [trialsByLink, forecastsByLink] = [groupByLink(trials), groupByLink(forecasts)];
  const served = (some: Trial[]) =>
    qualityOf(some.map(({ slot, rank }) => (model.abstains[predicateOf(slot)] ? Infinity : rank)));
  const popularity = (some: Trial[]) => qualityOf(some.map(({ popularityRank }) => popularityRank));
  const hasTwin = ({ entity, slot, answer }: Trial) =>
    twins[predicateOf(slot)].some((twin) => hasEdge(known, entity, twin.slot ^ (slot & 1), answer));

  const predicates = links.map((predicate, link): PredicateReport => {
    const own = trialsByLink[link] ?? [];
    return {
      predicate,
      facts: rules[forwardSlot(link)].profile.facts,
      heldOut: own.length / 2,
      mrr: qualityOf(own.map(({ rank }) => rank)).mrr,
      popularityMrr: popularity(own).mrr,
      abstains: model.abstains[link],
      coverage: model.coverages[link],
      reliability: reliabilityOf(forecastsByLink[link] ?? []),
      rules: model.abstains[link]
        ? []
        : bestRules(rules, forwardSlot(link), RULES_PER_PREDICATE).map((rule) => nameRule(vocabulary, rule)),
      twins: twins[link].map(({ slot, share }) => ({
        predicate: links[predicateOf(slot)],
        kind: predicateOf(slot) === link ? 'symmetric' : isForward(slot) ? 'duplicate' : 'inverse',
        share,
      })),
    };
  });
  return {
    trainedAt: new Date().toISOString(),
    factorModel: factors.model,
    dimensions: factors.entities.columns,
    engine,
    entities: entities.count,
    facts: predicates.reduce((sum, { facts }) => sum + facts, 0),
    quality: served(trials),
    qualityWithoutTwins: served(trials.filter((trial) => !hasTwin(trial))),
    popularity: popularity(trials),
    calibrationError: calibrationError(reliabilityOf(forecasts)),
    learningCurve: curve,
    predicates,
  };
}

function groupByLink<Item extends { slot: number }>(items: Item[]): (Item[] | undefined)[] {
  const groups: Item[][] = [];
  for (const item of items) (groups[predicateOf(item.slot)] ??= []).push(item);
  return groups;
}
