import { serveTasks } from './compute/member.js';
import { rankBatchesByFactors } from './evaluate/rank-by-factors.js';
import { runEpoch } from './factors/run-epoch.js';
import { minePredicates } from './paths/mine-rules.js';
import { fitEachNetwork } from './scorer/fit-network.js';
import { writeLessons } from './scorer/write-lessons.js';

serveTasks([runEpoch, rankBatchesByFactors, minePredicates, writeLessons, fitEachNetwork]);
