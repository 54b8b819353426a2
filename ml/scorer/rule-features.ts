import { type ConstantRules, forEachMetRule, headOf, rarityOf } from '../paths/constant-rules.js';
import { confidenceOf, type PathRules, strengthOf } from '../paths/path-rules.js';
import type { PathWalker } from '../paths/path-walker.js';
import { END, keepTopThree, PAIR, stretch } from './feature-layout.js';
import { NEW, type Scene } from './scene.js';

/** One end's rules, and where its columns begin in a row. */
export interface PathSide {
  rules: PathRules;
  at: number;
}

/** `near` is the end that the walker set out from, and `far` the side of `end`. */
export function writePathFeatures(row: Float64Array, walker: PathWalker, end: number, near: PathSide, far: PathSide) {
  walker.forEachMatch(end, (rule, paths, outward, homeward) => {
    const strength = strengthOf(outward, homeward);
    row[PAIR.paths] += paths;
    row[PAIR.pathRules]++;
    addPathRule(row, near, rule, outward, strength);
    addPathRule(row, far, rule, homeward, strength);
  });
  if (row[PAIR.paths] === 0) return;
  row[PAIR.paths] = Math.log1p(row[PAIR.paths]);
  row[PAIR.pathRules] = Math.log1p(row[PAIR.pathRules]);
  for (const { at } of [near, far]) {
    stretchColumns(row, at + END.pathConfidence, at + END.walkSum);
    row[at + END.pathRegression] = Math.asinh(row[at + END.pathRegression]);
  }
}

function addPathRule(row: Float64Array, { rules, at }: PathSide, rule: number, chance: number, strength: number) {
  const confidence = confidenceOf(rules.hits[rule], rules.cases[rule]);
  const walk = chance * rules.slopes[rule];
  keepTopThree(row, at + END.pathConfidence, confidence);
  row[at + END.pathConfidenceSum] += confidence;
  row[at + END.bestWalk] = Math.max(row[at + END.bestWalk], walk);
  row[at + END.walkSum] += walk;
  row[at + END.pathRegression] += strength * rules.weights[rule];
}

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
  forEachMetRule(graph, entity, rules, head, (rule) => {
    if (standings[rules.neighbours[rule]] === NEW) return;
    const confidence = confidenceOf(rules.hits[rule], rules.cases[rule]);
    const rarity = rarityOf(rules.cases[rule], rules.population);
    const typicality = rules.hits[rule] / size;
    keepTopThree(row, at + END.constantConfidence, confidence);
    row[at + END.constantConfidenceSum] += confidence;
    row[at + END.constantRules]++;
    row[at + END.conditionOverlap] += (typicality * rarity * rarity) / norm;
    row[at + END.conditionCoverage] += ((typicality * rarity) / norm) ** 2;
    // Naive Bayes, with each member's chance of the condition smoothed towards the population's.
    row[at + END.conditionLikelihood] += Math.log1p((rules.hits[rule] / (size + 2)) * (rules.population / rules.cases[rule]));
  });
  if (row[at + END.constantRules] === 0) return;
  stretchColumns(row, at + END.constantConfidence, at + END.constantConfidenceSum);
  for (let column = at + END.constantRules; column <= at + END.conditionLikelihood; column++) {
    row[column] = Math.log1p(row[column]);
  }
  row[at + END.conditionCoverage] = Math.sqrt(row[at + END.conditionCoverage]);
}

function stretchColumns(row: Float64Array, first: number, last: number): void {
  for (let column = first; column <= last; column++) row[column] = stretch(row[column]);
}
