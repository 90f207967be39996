// Mutation testing of one game's rules. GAME names its folder in src/; `npm run mutate` sets it.
const game = process.env.GAME;

export default {
  testRunner: 'jest',
  mutate: [`src/${game}/**/*.ts`],
  jest: {
    enableFindRelatedTests: false,
    config: {
      // Stryker adds to the test environment, which it cannot do for `projects`.
      projects: undefined,
      testEnvironment: './test/support/stopAtFirstFailure.cjs',
      transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }] },
      sandboxInjectedGlobals: ['Math'],
      roots: ['<rootDir>/test/support'],
      testRegex: '/test/support/mutationSuite\\.ts$',
    },
  },
  ignorePatterns: ['dist', 'docs', 'reports'],
  disableTypeChecks: false,
  reporters: ['clear-text', 'json', 'progress-append-only'],
  jsonReporter: { fileName: `reports/${game}.json` },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90, low: 90, high: 95 },
};
