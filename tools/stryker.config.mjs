// Mutation testing of one game's rules. GAME names its folder in src/; `npm run mutate` sets it.
const game = process.env.GAME;

export default {
  testRunner: 'jest',
  mutate: [`src/games/${game}/**/*.ts`],
  jest: { configFile: 'tools/jest.mutation.json', enableFindRelatedTests: false },
  ignorePatterns: ['dist', 'docs', 'reports'],
  // Jest leaks a little at each run, and slows down.
  maxTestRunnerReuse: 150,
  disableTypeChecks: false,
  reporters: ['clear-text', 'json', 'progress-append-only'],
  jsonReporter: { fileName: `reports/${game}.json` },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90, low: 90, high: 95 },
};
