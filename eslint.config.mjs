import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const GAMES = ['pong', 'battleship', 'wordPong', 'centipede'];
const PAGE = { group: ['p5', '**/sketch/**'], message: 'src/ knows nothing of p5 or the page.' };
const NODE = { group: ['node:*'], message: "Only src/cli uses Node's own modules." };
const BROWSER_GLOBALS = ['window', 'document', 'localStorage', 'navigator'];
// The last digit of these differs between browsers, which would break replays.
const UNREPEATABLE_MATHS =
  'random sin cos tan asin acos atan atan2 pow exp log log2 log10 hypot cbrt'.split(' ');

const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** The rules of one game, or the core: repeatable, and ignorant of everything but the core. */
function plainRules(folder) {
  const others = [...GAMES, 'processing', 'grading', 'cli'].filter((name) => name !== folder);
  return {
    files: [`src/${folder}/**`],
    rules: {
      ...forbidImports(PAGE, NODE, {
        group: others.map((name) => `**/${name}/**`),
        message: 'What two games need belongs in src/core.',
      }),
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
    rules: { ...forbidImports(PAGE, NODE), 'no-restricted-globals': ['error', ...BROWSER_GLOBALS] },
  },
  { files: ['src/cli/**'], rules: forbidImports(PAGE) },
  ...['core', ...GAMES].map(plainRules),
);
