import { padded } from '../compute/matrix.js';

export function columnsOf<const Name extends string>(first: number, names: Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, i) => [name, first + i])) as Record<Name, number>;
}

/** What is known of a triple from the side of one end. A row has these twice: the subject's, then the object's. */
export const END = columnsOf(0, [
  // The end by itself.
  'isProvisional',
  'isNew',
  'degree',
  'answers',
  'hasNoAnswer',
  'inverseAnswers',
  'refutedAnswers',
  'highestRoleRate',
  'meanRoleRate',
  'expectedAnswers',
  'declaredFit',
  'vectorLength',
  'answersLogit',
  // The factors, on the other end as an answer.
  'logit',
  'estimatedLogit',
  'leadOverRivals',
  'shareAmongRivals',
  'nearestAnswer',
  'meanAnswer',
  // Path rules, by their record from this side.
  'pathConfidence',
  'secondPathConfidence',
  'thirdPathConfidence',
  'pathConfidenceSum',
  'walkChance',
  'bestWalk',
  'walkSum',
  'pathLogit',
  // Constant rules that conclude the other end from this one's conditions.
  'constantConfidence',
  'secondConstantConfidence',
  'thirdConstantConfidence',
  'constantConfidenceSum',
  'constantRules',
  'conditionOverlap',
  'conditionLikelihood',
  'worstShortfall',
  'shortfallSum',
  'conditionCoverage',
  'regressionLogit',
  'regressionChance',
]);
export const END_COLUMNS = Object.keys(END).length;

export const PAIR = columnsOf(2 * END_COLUMNS, [
  'isLoop',
  'isLinked',
  'similarity',
  'sharedNeighbours',
  'rareSharedNeighbours',
  'paths',
  'pathRules',
]);

export const FEATURE_COUNT = padded(2 * END_COLUMNS + Object.keys(PAIR).length);

const STRETCH = 300;
/** Spreads out small chances, and keeps 0 at 0. */
export const stretch = (chance: number): number => Math.log1p(chance * STRETCH);

const columnsFor = (ofEnds: (keyof typeof END)[], ofPair: (keyof typeof PAIR)[]) => [
  ...ofEnds.flatMap((name) => [END[name], END_COLUMNS + END[name]]),
  ...ofPair.map((name) => PAIR[name]),
];

const AMOUNTS = columnsFor(
  [
    'degree',
    'answers',
    'inverseAnswers',
    'refutedAnswers',
    'constantRules',
    'conditionOverlap',
    'conditionLikelihood',
    'worstShortfall',
    'shortfallSum',
  ],
  ['sharedNeighbours', 'paths', 'pathRules'],
);
const CHANCES = columnsFor(
  [
    'meanRoleRate',
    'pathConfidence',
    'secondPathConfidence',
    'thirdPathConfidence',
    'pathConfidenceSum',
    'walkChance',
    'bestWalk',
    'walkSum',
    'constantConfidence',
    'secondConstantConfidence',
    'thirdConstantConfidence',
    'constantConfidenceSum',
  ],
  ['rareSharedNeighbours'],
);

/** [feature] → s, if the network sees log(1 + s × its value), or else 0. One kernel takes them for all rows at once. */
export const LOG_SCALES = Array.from({ length: FEATURE_COUNT }, (_, feature) =>
  CHANCES.includes(feature) ? STRETCH : Number(AMOUNTS.includes(feature)),
);

/** Keeps the three highest values seen, in the three columns from `at`. */
export function keepTopThree(row: Float64Array, at: number, value: number): void {
  if (value <= row[at + 2]) return;
  row[at + 2] = Math.min(value, row[at + 1]);
  if (value <= row[at + 1]) return;
  row[at + 1] = Math.min(value, row[at]);
  if (value > row[at]) row[at] = value;
}

const FROM_FACTORS = columnsFor(
  [
    'isProvisional',
    'vectorLength',
    'answersLogit',
    'logit',
    'estimatedLogit',
    'leadOverRivals',
    'shareAmongRivals',
    'nearestAnswer',
    'meanAnswer',
  ],
  ['similarity'],
);

/** [feature] → 1 if a scorer may see it, or else 0. */
export const ALL_FEATURES = Array<number>(FEATURE_COUNT).fill(1);
export const FEATURES_WITHOUT_FACTORS = ALL_FEATURES.map((_, feature) =>
  Number(!FROM_FACTORS.includes(feature)),
);
