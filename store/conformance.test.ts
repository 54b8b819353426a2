import { describe } from '@jest/globals';
import { describeEachStore } from '../testing/stores.js';
import { changeLogSuite } from './testing/change-log-suite.js';
import { custodySuite } from './testing/custody-suite.js';
import { episodeSuite } from './testing/episode-suite.js';
import { graphSuite } from './testing/graph-suite.js';
import { limitSuite } from './testing/limit-suite.js';
import { modelSuite } from './testing/model-suite.js';
import { noteSuite } from './testing/note-suite.js';
import { writerSuite } from './testing/writer-suite.js';

describeEachStore('a store', (openEmpty) => {
  describe('graph', () => graphSuite(openEmpty));
  describe('episodes', () => episodeSuite(openEmpty));
  describe('limits', () => limitSuite(openEmpty));
  describe('writers', () => writerSuite(openEmpty));
  describe('change log', () => changeLogSuite(openEmpty));
  describe('notes', () => noteSuite(openEmpty));
  describe('dumping, loading and erasing', () => custodySuite(openEmpty));
  describe('random writes', () => modelSuite(openEmpty));
});
