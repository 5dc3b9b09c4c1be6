import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import tseslint from 'typescript-eslint';

/** A folder of `src` may import only the folders in the rows below its own, so no circle can form. */
const LAYERS = [
  // The entry point.
  ['main.tsx'],
  ['app'],
  // Features.
  ['sign-in', 'setup', 'live', 'display', 'proof', 'gallery', 'settings'],
  // What features share.
  ['games', 'game-view', 'display-channel', 'proof-link', 'promotions', 'preference-fields'],
  ['outbox', 'sale', 'audio', 'install'],
  ['hall'],
  // Plumbing.
  ['api', 'ui'],
  ['session', 'i18n'],
  ['storage'],
  ['platform'],
];

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const folderOf = (path) => relative(SOURCE, path).split(sep)[0];
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

/** Unlike `no-restricted-imports`, it also sees `import()`, and resolves the path. */
const importsRunDown = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      unlisted: 'Give "{{from}}" a row in caller/eslint-layers.js.',
      upward: '"{{from}}" may import only folders below it, and "{{to}}" is not one.',
    },
  },
  create(context) {
    const from = folderOf(context.filename);
    function check({ source }) {
      if (!String(source?.value).startsWith('.')) return;
      const to = folderOf(resolve(dirname(context.filename), source.value));
      if (to === from || rowOf(to) > rowOf(from)) return;
      context.report({ node: source, messageId: 'upward', data: { from, to } });
    }
    return {
      Program(node) {
        if (rowOf(from) < 0) context.report({ node, messageId: 'unlisted', data: { from } });
      },
      'ImportDeclaration, ImportExpression, TSImportType': check,
      'ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};

export default [
  {
    files: ['caller/src/**'],
    ignores: ['**/*.test.ts'],
    plugins: { caller: { rules: { 'imports-run-down': importsRunDown } } },
    rules: { 'caller/imports-run-down': 'error' },
  },
  {
    files: ['caller/src/**'],
    ignores: ['**/*.test.ts', 'caller/src/{api,session}/**'],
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
    // The English catalogue is itself the type that the other languages are held to.
    files: ['caller/src/i18n/catalogues/en.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    ...tseslint.configs.disableTypeChecked,
    files: ['caller/eslint-layers.js'],
    rules: {
      ...tseslint.configs.disableTypeChecked.rules,
      '@typescript-eslint/explicit-module-boundary-types': 'off',
    },
  },
];
