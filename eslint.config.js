import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import ownRules from './lint/own-rules.js';

const TESTS = ['tests/**', '**/*.test.ts'];

const noPrograms = {
  regex: '^(@bingo-hall/|(\\.\\./)+)(caller|backoffice|mock-server)(/|$)',
  message: 'The programs import shared, never each other, and shared imports none of them.',
};
const noReachingIntoShared = {
  regex: '^(\\.\\./)+shared/',
  message: 'Import shared by its package name.',
};
const noNode = { regex: '^node:', message: 'This code runs in a browser.' };
const noClient = { regex: '(^|/)client(/|$)', message: 'Only the apps use the client.' };
const noContract = { regex: '(^|/)contract(/|$)|^zod', message: 'Rules know nothing of the wire.' };
const noSchemaValues = {
  regex: '^zod|/contract(/(?!(endpoints|setup-parts)$)|$)',
  allowTypeImports: true,
  message: "zod does not fit the caller's size budget: import only types.",
};
const noReact = { regex: '^(react|@mui/)', message: 'The caller is Preact alone.' };

const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [noPrograms, noReachingIntoShared, ...patterns] },
    ],
  },
});

export default defineConfig(
  { ignores: ['**/dist', '**/test-results', '**/.*/'] },
  js.configs.recommended,
  // The rules that need types are in .oxlintrc.json.
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{caller,backoffice}/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },

  forbid('shared/src/**', noNode, noClient, noContract),
  forbid('shared/src/contract/**', noNode, noClient),
  forbid('shared/src/client/**', noNode, noSchemaValues),
  forbid('caller/src/**', noNode, noSchemaValues, noReact),
  forbid('backoffice/src/**', noNode),
  forbid('mock-server/src/**', noClient),
  ownRules,
  {
    files: ['caller/src/**'],
    ignores: [...TESTS, 'caller/src/{api,session}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^(api|createClient)$/]',
          message: 'Only caller/src/api knows the routes, and what a backend supports.',
        },
      ],
    },
  },
  {
    files: ['{shared,caller,backoffice}/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...['toSorted', 'toReversed', 'toSpliced', 'with'].map((property) => ({
          property,
          message: 'Chrome 109, the last for Windows 7, lacks it, and the build adds no polyfill.',
        })),
      ],
    },
  },
  {
    files: ['mock-server/src/**'],
    ignores: ['mock-server/src/domain/ledger/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.property.name=/^(insertInto|updateTable|deleteFrom)$/] > Literal[value=/^(ledger|wallet)_/]',
          message: 'Only the ledger changes a balance.',
        },
      ],
    },
  },

  {
    // The English catalogue is itself the type that the other languages are held to.
    files: ['**/english.ts', '**/catalogues/en.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: [...TESTS, 'eslint.config.js', 'lint/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
);
