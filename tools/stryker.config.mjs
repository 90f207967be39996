// Mutation testing of the games' rules. Set GAME to one folder of src/ to test just that game.
const GAMES = ['pong', 'battleship', 'wordPong', 'centipede'];
const games = process.env.GAME ? [process.env.GAME] : GAMES;
const checklists = games.map((game) => game.replace('wordPong', 'word-pong'));
const name = games.join('-');

export default {
  testRunner: 'jest',
  mutate: games.map((game) => `src/${game}/**/*.ts`),
  jest: {
    config: {
      // Stryker brings its own jest environment, which it cannot give to `projects`.
      projects: undefined,
      transform: { '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs', rootDir: '.' } }] },
      sandboxInjectedGlobals: ['Math'],
      testRegex: [
        ...games.map((game) => `/test/${game}/.*\\.test\\.ts$`),
        ...checklists.map((game) => `/test/checklists/${game}\\.test\\.ts$`),
      ],
    },
  },
  ignorePatterns: ['dist', 'docs', 'reports'],
  disableTypeChecks: false,
  incremental: true,
  incrementalFile: `reports/${name}.incremental.json`,
  reporters: ['clear-text', 'json'],
  jsonReporter: { fileName: `reports/${name}.json` },
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { break: 90, low: 90, high: 95 },
};
