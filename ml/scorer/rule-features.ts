import { type ConstantRules, forEachMetRule, headOf, rarityOf } from '../paths/constant-rules.js';
import { confidenceOf, type PathRules } from '../paths/path-rules.js';
import type { PathWalker } from '../paths/path-walker.js';
import { pathLogit } from '../paths/weigh-paths.js';
import { conditionScale } from '../paths/weigh-rules.js';
import { sigmoid } from './probability.js';
import { END, keepTopThree, PAIR, stretch } from './feature-layout.js';
import { NEW, type Scene } from './scene.js';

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
  if (row[PAIR.paths] === 0) return;
  row[PAIR.paths] = Math.log1p(row[PAIR.paths]);
  row[PAIR.pathRules] = Math.log1p(row[PAIR.pathRules]);
  stretchColumns(row, near.at + END.pathConfidence, near.at + END.walkSum);
  stretchColumns(row, far.at + END.pathConfidence, far.at + END.walkSum);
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

export function writeConstantFeatures(
  row: Float64Array,
  at: number,
  { graph, standings }: Scene,
  rules: ConstantRules,
  entity: number,
  constant: number,
): void {
  const head = standings[constant] === NEW ? -1 : headOf(rules, constant);
  if (head < 0) return;
  const size = rules.sizes[head];
  const norm = rules.norms[head] + 1e-6;
  let weights = 0;
  let likelihood = 1;
  const takeLogarithm = () => {
    row[at + END.conditionLikelihood] += Math.log(likelihood);
    likelihood = 1;
  };
  forEachMetRule(graph, entity, rules, head, (rule) => {
    if (standings[rules.neighbours[rule]] === NEW) return;
    weights += rules.weights[rule];
    const shortfall =
      ((size * rules.cases[rule]) / rules.population + SHORTFALL_DOUBT) /
      (rules.hits[rule] + SHORTFALL_DOUBT);
    if (shortfall > 1) {
      row[at + END.worstShortfall] = Math.max(row[at + END.worstShortfall], shortfall - 1);
      row[at + END.shortfallSum] += shortfall - 1;
    }
    if (rules.hits[rule] === 0) return;
    const confidence = confidenceOf(rules.hits[rule], rules.cases[rule]);
    const rarity = rarityOf(rules.cases[rule], rules.population);
    const typicality = rules.hits[rule] / size;
    keepTopThree(row, at + END.constantConfidence, confidence);
    row[at + END.constantConfidenceSum] += confidence;
    row[at + END.constantRules]++;
    row[at + END.conditionOverlap] += (typicality * rarity * rarity) / norm;
    row[at + END.conditionCoverage] += ((typicality * rarity) / norm) ** 2;
    // Naive Bayes, with each member's chance of the condition smoothed towards the population's.
    likelihood *= 1 + (rules.hits[rule] / (size + 2)) * (rules.population / rules.cases[rule]);
    if (likelihood > MAX_PRODUCT) takeLogarithm();
  });
  const logit = rules.biases[head] + weights * conditionScale(graph, entity);
  row[at + END.regressionLogit] = logit;
  row[at + END.regressionChance] = Math.sqrt(sigmoid(logit));
  takeLogarithm();
  stretchColumns(row, at + END.constantConfidence, at + END.constantConfidenceSum);
  for (let column = at + END.constantRules; column <= at + END.shortfallSum; column++) {
    row[column] &&= Math.log1p(row[column]);
  }
  row[at + END.conditionCoverage] = Math.sqrt(row[at + END.conditionCoverage]);
}

function stretchColumns(row: Float64Array, first: number, last: number): void {
  for (let column = first; column <= last; column++) row[column] &&= stretch(row[column]);
}
