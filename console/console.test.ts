import { describe } from '@jest/globals';
import { describeIf } from '../testing/requirements.js';
import { describeEachStore, emptyDatabases } from '../testing/stores.js';
import { claimsSuite } from './testing/claims-suite.js';
import { useClinicSites } from './testing/clinic-site.js';
import { forecastSuite } from './testing/forecast-suite.js';
import { pagesSuite } from './testing/pages-suite.js';
import { questionsSuite } from './testing/questions-suite.js';
import { recordsSuite } from './testing/records-suite.js';
import { reviewSuite } from './testing/review-suite.js';
import { signInSuite } from './testing/sign-in-suite.js';
import { timelineSuite } from './testing/timeline-suite.js';

describeIf('chromium', 'the console', () => {
  const useSite = useClinicSites();

  describe('pages on SQLite', () => pagesSuite(useSite(emptyDatabases())));
  describe('questions on SQLite', () => questionsSuite(useSite(emptyDatabases())));

  describe('signing in on SQLite', () => signInSuite(useSite(emptyDatabases())));
  describe('timelines on SQLite', () => timelineSuite(useSite(emptyDatabases())));
  describe('forecasts on SQLite', () => forecastSuite(useSite(emptyDatabases())));
  describe('claims on SQLite', () => claimsSuite(useSite(emptyDatabases())));

  describeEachStore('stewards', (openEmpty) => {
    const site = useSite(openEmpty);
    reviewSuite(site);
    recordsSuite(site);
  });
});
