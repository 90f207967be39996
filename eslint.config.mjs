import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const GAMES = ['pong', 'battleship', 'wordPong', 'centipede'];
const BROWSER_GLOBALS = ['window', 'document', 'localStorage', 'navigator'];
// The last digit of these differs between browsers, which would break replays.
const UNREPEATABLE_MATHS =
  'random sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt'.split(' ');

const P5 = { regex: '^p5$', message: 'Only sketches and the page use p5.' };
const NODE = { group: ['node:*'], message: "Only src/cli uses Node's own modules." };

/** Forbids any import that climbs into one of these folders. */
const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** Imports point one way: each folder is listed with those that it must know nothing of. */
const NEVER_IMPORTS = {
  games: ['runner', 'checks', 'rubrics', 'course', 'page', 'cli', 'sketch'],
  runner: ['checks', 'rubrics', 'course', 'page', 'cli', 'sketch', 'games/(?!core)\\w+'],
  checks: ['rubrics', 'course', 'page', 'cli', 'sketch', 'games/(?!core)\\w+'],
  rubrics: ['course', 'page', 'cli', 'sketch'],
  course: ['rubrics', 'page', 'cli', 'sketch', 'games/(?!core)\\w+'],
};
const oneWay = (folder) => folders(NEVER_IMPORTS[folder], 'See docs/architecture.md.');

/** What is built on the page's shared folders. None of these imports another, but for the arcade. */
const VIEWS = ['compare', 'workbench', 'marking', 'arcade', 'sound'];
/** Within the page, too, each folder is listed with those that it must know nothing of. */
const PAGE_NEVER_IMPORTS = {
  ui: ['stage', 'demo', 'player', ...VIEWS, 'sketch'],
  stage: ['demo', 'player', ...VIEWS, 'sketch'],
  demo: ['player', ...VIEWS, 'sketch'],
  player: ['stage', 'demo', ...VIEWS, 'sketch'],
  compare: VIEWS.filter((name) => name !== 'compare'),
  workbench: ['stage', ...VIEWS.filter((name) => name !== 'workbench'), 'sketch'],
  marking: ['stage', ...VIEWS.filter((name) => name !== 'marking'), 'sketch'],
  games: ['demo', 'player', ...VIEWS],
};
const PAGE_GAMES = { regex: '^\\.\\./games/', message: 'Only main.ts imports the tabs.' };

/** The rules of one game, or the core: repeatable, and ignorant of everything but the core. */
function plainRules(folder) {
  const others = GAMES.filter((name) => name !== folder);
  return {
    files: [`src/games/${folder}/**`],
    rules: {
      ...forbidImports(
        P5,
        NODE,
        oneWay('games'),
        folders(others, 'What two games need belongs in src/games/core.'),
      ),
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS, 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        ...UNREPEATABLE_MATHS.map((property) => ({ object: 'Math', property })),
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', '.stryker-tmp', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.js', '**/*.mjs'],
    languageOptions: { globals: { module: 'writable', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['{src,sketch,tools}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/page/**'],
    rules: { 'no-restricted-globals': ['error', ...BROWSER_GLOBALS] },
  },
  ...Object.keys(NEVER_IMPORTS).map((folder) => ({
    files: [`src/${folder}/**`],
    rules: forbidImports(P5, NODE, oneWay(folder)),
  })),
  ...['core', ...GAMES].map(plainRules),
  { files: ['src/page/**'], rules: forbidImports(NODE, folders(['cli'], NODE.message)) },
  ...Object.entries(PAGE_NEVER_IMPORTS).map(([folder, names]) => ({
    files: [`src/page/${folder}/**`],
    rules: forbidImports(NODE, PAGE_GAMES, folders(['cli', ...names], 'See docs/architecture.md.')),
  })),
  {
    files: ['sketch/**/*.ts'],
    rules: {
      ...forbidImports(
        { regex: '^(?!\\.|p5$)', message: 'A sketch uses no package but p5.' },
        { regex: '^(\\.\\./)+src/(?!games/)', message: 'A sketch imports only src/games.' },
      ),
      'no-restricted-globals': [
        'error',
        ...BROWSER_GLOBALS,
        'globalThis',
        'innerWidth',
        'innerHeight',
        'matchMedia',
      ],
    },
  },
  {
    files: ['src/rubrics/{battleship,breakout,pong}/**'],
    rules: forbidImports({
      regex:
        '^(?!\\./|\\.\\./[^.]|(\\.\\./)+checks$|classroom-arcade/rubric$|es-toolkit$|valibot$)',
      message: 'A rubric is written with the public face of src/checks, and nothing else.',
    }),
  },
  {
    files: ['src/cli/**'],
    rules: forbidImports(P5, folders(['page', 'sketch'], 'The command has no DOM.')),
  },
);
