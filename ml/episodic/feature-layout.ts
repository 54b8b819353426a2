import { padded } from '../compute/matrix.js';
import { columnsOf } from '../scorer/feature-layout.js';

/** What is known of one end near the time. A row has these twice: the subject's, then the object's. */
export const END = columnsOf(0, [
  // Its episodes: all, those within each of `RADII`, and the nearest.
  'episodes',
  'episodesNow',
  'episodesClose',
  'episodesNear',
  'episodesFar',
  'closenessBefore',
  'closenessAfter',
  // The same, of those in which it has the role asked about.
  'inRole',
  'inRoleNow',
  'inRoleClose',
  'inRoleNear',
  'inRoleFar',
  'roleClosenessBefore',
  'roleClosenessAfter',
  'holdingInRole',
  // Paths to the other end that set out in that role.
  'pathsInRole',
  // The factors, on the other end as an answer, and as a stand-in for its partners of the moment.
  'logit',
  'timelessLogit',
  'likePartner',
  'likePartnerInRole',
]);
export const END_COLUMNS = Object.keys(END).length;

/** What is known of some of the episodes between the two ends. */
export const GROUP = columnsOf(0, [
  'count',
  'now',
  // Weighted by nearness, at each of `SCALES`.
  'close',
  'near',
  'far',
  'closenessBefore',
  'closenessAfter',
]);
const GROUP_COLUMNS = Object.keys(GROUP).length;

/** Where each group's columns begin: the triple itself, and any predicate from the subject, and from the object. */
export const [SAME, ONWARD, BACKWARD, REVERSED] = [0, 1, 2, 3].map(
  (group) => 2 * END_COLUMNS + group * GROUP_COLUMNS,
);

export const PAIR = columnsOf(REVERSED + GROUP_COLUMNS, [
  // Sequences, by how far off their bodies lie.
  'ruleNow',
  'secondRuleNow',
  'thirdRuleNow',
  'rulesNow',
  'ruleNear',
  'rulesNear',
  'ruleFar',
  'rulesFar',
  'meanRule',
  // Rhythms: the predicate's, and the triple's own.
  'rhythmBefore',
  'rhythmAfter',
  'dueness',
  // Two-step paths.
  'pathsNow',
  'pathsNear',
  'pathsFar',
  'rarePaths',
  'similarity',
  'isLoop',
  // The question.
  'predicateEpisodes',
  'predicateNow',
  'predicateBefore',
  'predicateAfter',
  'horizon',
  'lacksVectors',
]);

export const FEATURE_COUNT = padded(PAIR.lacksVectors + 1);

export const RADII = [0, 2, 8, 32];
const SCALES = [1.5, 8, 48];

const TABULATED = 4096;
const LOGARITHMS = Float64Array.from({ length: TABULATED }, (_, count) => Math.log1p(count));
export const logCount = (count: number): number =>
  count < TABULATED ? LOGARITHMS[count] : Math.log1p(count);

/** Falls with the logarithm of a gap, and is 0 where there is nothing to measure to. */
export const closenessOf = (gap: number): number => Math.max(0, 8 - logCount(gap));

/** [scale][distance]. Beyond the last, nothing is near at any scale. */
export const MAX_DISTANCE = 511;
export const NEARNESS = SCALES.map((scale) =>
  Float64Array.from({ length: MAX_DISTANCE + 1 }, (_, distance) => Math.exp(-distance / scale)),
);
