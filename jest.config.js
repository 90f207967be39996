const common = {
  testEnvironment: 'node',
  transform: {
    // This only translates. `npm run lint` checks the source's types, and nothing checks the tests'.
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }],
  },
  // Looking up a global is slow inside jest, and the games use Math at every step.
  sandboxInjectedGlobals: ['Math'],
  moduleNameMapper: {
    '^virtual:sandbox-guest$': '<rootDir>/test/support/sandboxGuest.ts',
  },
  roots: ['<rootDir>/test', '<rootDir>/src', '<rootDir>/sketch'],
};

module.exports = {
  testTimeout: 120_000,
  // Jest leaves one core free, which on two cores is half of them.
  maxWorkers: '100%',
  projects: [
    {
      ...common,
      displayName: 'node',
      testRegex: '\\.test\\.ts$',
      testPathIgnorePatterns: ['/test/browser/', '/test/corpus/'],
    },
    { ...common, displayName: 'corpus', testRegex: '/test/corpus/.*\\.test\\.ts$' },
    { ...common, displayName: 'browser', testRegex: '/test/browser/.*\\.test\\.ts$' },
  ],
};
