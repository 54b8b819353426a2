import { availableParallelism } from 'node:os';

export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  // Sources import one another by the name of their compiled file.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  globalSetup: '<rootDir>/testing/global-setup.ts',
  testEnvironment: '<rootDir>/testing/environment.js',
  // It only ends a test that hangs. On a busy machine, one that trains can take minutes.
  testTimeout: 400_000,
  testSequencer: '<rootDir>/testing/sequencer.js',
  // A suite that waits for its turn on Neo4j would leave a core idle.
  maxWorkers: availableParallelism() + 1,
};
