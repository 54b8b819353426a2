import { serveTasks } from './compute/member.js';
import { measureExercise } from './episodic/measure.js';
import { writeEpisodeLessons } from './episodic/write-lessons.js';
import { rankServedLists } from './evaluate/rank-answers.js';
import { rankBatchesByFactors } from './evaluate/rank-by-factors.js';
import { runEpoch } from './factors/run-epoch.js';
import { mineEachPredicatesPaths } from './paths/mine-paths.js';
import { mineEachPredicatesConstants } from './paths/mine-rules.js';
import { fitEachPairNetwork } from './perception/fit-pair-network.js';
import { fitEachPrior } from './perception/fit-prior.js';
import { describeFacts } from './scan/describe-facts.js';
import { findSuggestions } from './scan/find-suggestions.js';
import { weighFacts } from './scan/weigh-facts.js';
import { fitEachNetwork } from './scorer/fit-network.js';
import { writeLessons } from './scorer/write-lessons.js';
import { measureFold } from './training/measure-fold.js';
import { testPredicates } from './training/test-predicates.js';

serveTasks([
  runEpoch,
  mineEachPredicatesPaths,
  mineEachPredicatesConstants,
  writeLessons,
  fitEachNetwork,
  measureFold,
  testPredicates,
  rankBatchesByFactors,
  rankServedLists,
  describeFacts,
  weighFacts,
  findSuggestions,
  fitEachPrior,
  fitEachPairNetwork,
  writeEpisodeLessons,
  measureExercise,
]);
