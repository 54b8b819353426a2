import type { HeldOutScores } from '../knowledge/inference/held-out-scores.js';
import type { HeldOutCases } from '../knowledge/inference/lines.js';
import type { PredicateReport } from '../knowledge/inference/model-report.js';
import { mean } from '../ml/evaluate/mean.js';

/** What the gate needs of a model version. */
export interface Contender {
  heldOut: HeldOutScores;
  report: { entities: number; predicates: Pick<PredicateReport, 'predicate' | 'abstains'>[] };
}

interface Fact {
  key: number;
  predicate: string;
  abstains: boolean;
  /** Its reciprocal rank. Where the model abstains it is popularity's, which a caller can have without a model. */
  score: number;
  popularity: number;
}

/** A loss counts once it passes this share of the rival's MRR by this many standard errors. */
interface Margin {
  share: number;
  errors: number;
}

const BEHIND_POPULARITY: Margin = { share: 0, errors: 2 };
const BEHIND_LIVE: Margin = { share: 0.05, errors: 2 };
/** Wider, because a graph has many predicates, and one of them is always unlucky. */
const ON_ONE_PREDICATE: Margin = { share: 0.15, errors: 3 };
/** Wider, because some sets of facts are harder than others. */
const BEHIND_USUAL: Margin = { share: 0.25, errors: 2 };
/** A smaller loss of MRR never counts. */
const NEGLIGIBLE = 0.01;
/** Fewer held-out facts than this support no verdict. */
const MIN_FACTS = 20;
const MAX_REASONS = 6;

/** Why a new model must not replace the live one. Nothing, if it may. */
export function gate(candidate: Contender, live?: Contender): string[] {
  const facts = factsOf(candidate);
  const answered = facts.filter(({ abstains }) => !abstains);
  const reasons = [behindPopularity(answered, BEHIND_POPULARITY)];
  // With nothing to serve instead, one weak predicate is no reason to withhold the others.
  if (live) {
    const before = factsOf(live);
    reasons.push(
      ...behindLive(facts, before, Math.max(1, candidate.report.entities / live.report.entities)),
      ...newlyBehindPopularity(answered, before),
    );
  }
  return reasons.filter((reason) => reason !== undefined).slice(0, MAX_REASONS);
}

/** The same for any other line, case by case. */
export function gateCases({ measure, keys, model, baseline }: HeldOutCases, live?: HeldOutCases): string[] {
  const liveScores = new Map(Array.from(live?.keys ?? [], (key, i) => [key, live!.model[i]]));
  const all = Array.from(keys, (key, i) => ({ key, score: model[i], rival: baseline[i] }));
  const shared = all.flatMap(({ key, score }) =>
    liveScores.has(key) ? [{ score, rival: liveScores.get(key)! }] : [],
  );
  if (!model.every(Number.isFinite)) return ['training diverged'];
  const terms = { measure, cases: 'cases' };
  return [
    shortfall(all, BEHIND_POPULARITY, 'of the baseline', terms),
    shortfall(shared, BEHIND_LIVE, 'of the live model', terms),
  ].filter((reason) => reason !== undefined);
}

function behindPopularity(facts: Fact[], margin: Margin): string | undefined {
  const pairs = facts.map(({ score, popularity }) => ({ score, rival: popularity }));
  return shortfall(pairs, margin, 'of ranking by popularity');
}

/** A weakness that the live model shares would be no better for keeping that one. */
function newlyBehindPopularity(facts: Fact[], before: Fact[]) {
  // An entity with no other fact gets no list from any model, but popularity still answers for it.
  const listed = (some: Fact[]) => some.filter(({ score }) => score > 0);
  const earlier = byPredicate(listed(before));
  return eachPredicate(listed(facts), (own, predicate) =>
    behindPopularity(earlier.get(predicate) ?? [], BEHIND_POPULARITY)
      ? undefined
      : behindPopularity(own, ON_ONE_PREDICATE),
  );
}

function behindLive(facts: Fact[], before: Fact[], growth: number) {
  const liveScores = new Map(before.map(({ key, score }) => [key, score]));
  const pairs = facts
    .filter(({ key }) => liveScores.has(key))
    .map((fact) => ({ ...fact, rival: liveScores.get(fact.key)! }));
  // More entities are more rivals for every answer, so the same skill gives a lower MRR. Noise brings entities too,
  // but unlike growth it cannot be predicted.
  const arrivals = facts.filter(({ key }) => !liveScores.has(key));
  const isGrowth = meanScore(arrivals) >= meanScore(pairs) / 2;
  const eased = ({ share, errors }: Margin) => ({
    share: 1 - (1 - share) / Math.sqrt(isGrowth ? growth : 1),
    errors,
  });
  return [
    shortfall(pairs, eased(BEHIND_LIVE), 'of the live model'),
    shortfall(besideUsual(facts, before), eased(BEHIND_USUAL), 'that the live model had on these predicates'),
    ...eachPredicate(pairs, (own) => shortfall(own, eased(ON_ONE_PREDICATE), 'of the live model')),
  ];
}

/** Sets each fact beside the live model's MRR on its predicate. Pairs hold only old facts, so they miss a flood of noise. */
function besideUsual(facts: Fact[], before: Fact[]) {
  if (before.length < MIN_FACTS) return [];
  const usual = new Map(Array.from(byPredicate(before), ([predicate, own]) => [predicate, meanScore(own)]));
  return facts
    .filter(({ predicate }) => usual.has(predicate))
    .map(({ score, predicate }) => ({ score, rival: usual.get(predicate)! }));
}

/** A one-sided paired test. */
function shortfall(
  pairs: { score: number; rival: number }[],
  margin: Margin,
  whose: string,
  { measure, cases } = { measure: 'MRR', cases: 'facts' },
) {
  if (pairs.length < MIN_FACTS) return undefined;
  const losses = pairs.map(({ score, rival }) => rival - margin.share * Math.abs(rival) - score);
  const loss = mean(losses);
  const standardError = Math.sqrt(mean(losses.map((own) => (own - loss) ** 2)) / (pairs.length - 1));
  if (loss <= Math.max(NEGLIGIBLE, margin.errors * standardError)) return undefined;
  const [ours, theirs] = [meanScore(pairs), mean(pairs.map(({ rival }) => rival))];
  return `${measure} ${ours.toFixed(3)} on ${pairs.length} held-out ${cases} is below the ${theirs.toFixed(3)} ${whose}`;
}

function eachPredicate<Item extends Fact>(
  facts: Item[],
  judge: (own: Item[], predicate: string) => string | undefined,
) {
  return Array.from(byPredicate(facts), ([predicate, own]) => {
    const reason = judge(own, predicate);
    return reason && `For ${JSON.stringify(predicate)}, ${reason}`;
  });
}

function byPredicate<Item extends Fact>(facts: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const fact of facts) if (!groups.get(fact.predicate)?.push(fact)) groups.set(fact.predicate, [fact]);
  return groups;
}

function factsOf({ heldOut: { keys, links, model, popularity }, report }: Contender): Fact[] {
  return Array.from(keys, (key, i) => {
    const { predicate, abstains } = report.predicates[links[i]];
    return { key, predicate, abstains, score: (abstains ? popularity : model)[i], popularity: popularity[i] };
  });
}

const meanScore = (facts: { score: number }[]) => mean(facts.map(({ score }) => score));
