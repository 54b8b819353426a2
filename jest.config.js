export default {
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
  // Sources import one another by the name of their compiled file.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  globalSetup: '<rootDir>/testing/global-setup.ts',
  testTimeout: 120_000,
  // Suites often wait, for Neo4j or a child process, so every core gets one.
  maxWorkers: '100%',
};
