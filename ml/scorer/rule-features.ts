import { type ConstantRules, headOf, rarityOf } from '../paths/constant-rules.js';
import { confidenceOf, type PathRules } from '../paths/path-rules.js';
import type { PathWalker } from '../paths/path-walker.js';
import type { RuleMatcher } from '../paths/rule-matcher.js';
import { pathLogit } from '../paths/weigh-paths.js';
import { conditionScale } from '../paths/weigh-rules.js';
import { sigmoid } from './probability.js';
import { END, keepTopThree, PAIR } from './feature-layout.js';
import { NEW, type GraphView } from './view.js';

/** One end's rules, and where its columns begin in a row. */
export interface PathSide {
  rules: PathRules;
  at: number;
}

/** `near` is the end that the walker set out from, and `far` the side of `end`. */
export function writePathFeatures(
  row: Float64Array,
  walker: PathWalker,
  end: number,
  near: PathSide,
  far: PathSide,
) {
  walker.forEachMatch(end, (rule, paths, outward, homeward) => {
    row[PAIR.paths] += paths;
    row[PAIR.pathRules]++;
    addPathRule(row, near, rule, outward);
    addPathRule(row, far, rule, homeward);
    row[near.at + END.pathLogit] += pathLogit(near.rules, far.rules, rule, outward, homeward);
    row[far.at + END.pathLogit] += pathLogit(far.rules, near.rules, rule, homeward, outward);
  });
}

function addPathRule(row: Float64Array, { rules, at }: PathSide, rule: number, chance: number) {
  const confidence = confidenceOf(rules.hits[rule], rules.cases[rule]);
  const walk = chance * rules.slopes[rule];
  keepTopThree(row, at + END.pathConfidence, confidence);
  row[at + END.pathConfidenceSum] += confidence;
  row[at + END.walkChance] += chance;
  row[at + END.bestWalk] = Math.max(row[at + END.bestWalk], walk);
  row[at + END.walkSum] += walk;
}

/** Factors are multiplied up to this before their logarithm is taken, which saves most of the logarithms. */
const MAX_PRODUCT = 1e200;
/** Added to a rule's expected and observed hits before they are compared. */
const SHORTFALL_DOUBT = 1;

/** The head of a constant's rules, or −1 if it has none. */
export const headIn = ({ standings }: GraphView, rules: ConstantRules, constant: number): number =>
  standings[constant] === NEW ? -1 : headOf(rules, constant);

export function writeConstantFeatures(
  row: Float64Array,
  at: number,
  { graph, standings }: GraphView,
  matcher: RuleMatcher,
  rules: ConstantRules,
  entity: number,
  head: number,
): void {
  if (head < 0) return;
  const { population } = rules;
  const size = rules.sizes[head];
  const norm = rules.norms[head] + 1e-6;
  let weights = 0;
  let likelihood = 1;
  for (let i = 0, count = matcher.match(entity, rules, head); i < count; i++) {
    const rule = matcher.met[i];
    if (standings[rules.neighbours[rule]] === NEW) continue;
    const hits = rules.hits[rule];
    const cases = rules.cases[rule];
    weights += rules.weights[rule];
    const shortfall = ((size * cases) / population + SHORTFALL_DOUBT) / (hits + SHORTFALL_DOUBT) - 1;
    if (shortfall > 0) {
      if (shortfall > row[at + END.worstShortfall]) row[at + END.worstShortfall] = shortfall;
      row[at + END.shortfallSum] += shortfall;
    }
    if (hits === 0) continue;
    const confidence = confidenceOf(hits, cases);
    const rarity = rarityOf(cases, population);
    const coverage = (hits * rarity) / (size * norm);
    keepTopThree(row, at + END.constantConfidence, confidence);
    row[at + END.constantConfidenceSum] += confidence;
    row[at + END.constantRules]++;
    row[at + END.conditionOverlap] += coverage * rarity;
    row[at + END.conditionCoverage] += coverage * coverage;
    // Naive Bayes, with each member's chance of the condition smoothed towards the population's.
    likelihood *= 1 + (hits * population) / ((size + 2) * cases);
    if (likelihood > MAX_PRODUCT) {
      row[at + END.conditionLikelihood] += Math.log(likelihood);
      likelihood = 1;
    }
  }
  const logit = rules.biases[head] + weights * conditionScale(graph, entity);
  row[at + END.regressionLogit] = logit;
  row[at + END.regressionChance] = Math.sqrt(sigmoid(logit));
  if (likelihood > 1) row[at + END.conditionLikelihood] += Math.log(likelihood);
  row[at + END.conditionCoverage] = Math.sqrt(row[at + END.conditionCoverage]);
}
