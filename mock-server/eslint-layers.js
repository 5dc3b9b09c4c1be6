import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = join(dirname(fileURLToPath(import.meta.url)), 'src');

/**
 * From the top down. A folder may import only those after it, so there can be no circle.
 * The features share one place, so none of them imports another.
 */
const FOLDERS = [
  // The entry point.
  'cli',
  'demo',
  'app',
  'api',

  'features',

  // What features share.
  'domain/jackpots',
  'domain/bonuses',
  'domain/free-games',
  'domain/games',
  'domain/totals',
  'domain/patterns',
  'domain/decks',
  'domain/credit',
  'domain/ledger',
  'domain/auth',
  'domain/accounts',
  'domain/audit',
  'domain/halls',
  'domain/context',
  'domain/clock',
  'domain/settings',
  'domain/backup-folder',

  // Plumbing, which knows no feature.
  'plumbing/http',
  'plumbing/queues',
  'plumbing/stores',
  'plumbing/files',
  'plumbing/crypto',
  'db',
];

const GAME_TABLES = /^(games|game_events)( as \w+)?$/;
const GAME_TABLES_IN_SQL = /\b(from|join|into|update)\s+(games|game_events)\b/i;
const TAKES_A_TABLE = /^(selectFrom|insertInto|updateTable|deleteFrom|table|\w+Join)$/;
const RANDOM_FUNCTIONS = /^(randomUUID|randomBytes|randomInt)$/;

/** Such as `features/play` or `db`. Undefined outside the server's source. */
function folderOf(path) {
  const [first, second] = relative(SOURCE, path).replace(/\.ts$/, '').split(sep);
  if (first === '..') return undefined;
  return ['features', 'domain', 'plumbing'].includes(first) ? `${first}/${second}` : first;
}

function placeOf(folder) {
  return FOLDERS.indexOf(folder.startsWith('features/') ? 'features' : folder);
}

function importsRunDown(context) {
  const own = folderOf(context.filename);
  function check({ source }) {
    if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
    const other = folderOf(resolve(dirname(context.filename), source.value));
    if (other === undefined || other === own || placeOf(other) > placeOf(own)) return;
    context.report({ node: source, message: `${own} may not import ${other}: it is not below.` });
  }
  return {
    Program(node) {
      if (placeOf(own) >= 0) return;
      context.report({ node, message: `Give ${own} its place in mock-server/eslint-layers.js.` });
    },
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
  };
}

function gamesHaveOneOwner(context) {
  if (folderOf(context.filename) === 'domain/games') return {};
  const report = (node) => context.report({ node, message: 'Only domain/games queries games.' });
  return {
    CallExpression({ callee, arguments: [table] }) {
      if (TAKES_A_TABLE.test(callee.property?.name) && GAME_TABLES.test(table?.value))
        report(table);
    },
    'TaggedTemplateExpression TemplateElement'(node) {
      if (GAME_TABLES_IN_SQL.test(node.value.raw)) report(node);
    },
  };
}

function randomnessIsPassedIn(context) {
  if (!/^(api|features|domain)\b/.test(folderOf(context.filename))) return {};
  const report = (node) =>
    context.report({ node, message: "Use the context's `random`, or a simulation cannot replay." });
  return {
    ImportSpecifier(node) {
      if (RANDOM_FUNCTIONS.test(node.imported.name)) report(node);
    },
    'MemberExpression[object.name="Math"][property.name="random"]': report,
  };
}

const rules = {
  'imports-run-down': { create: importsRunDown },
  'games-have-one-owner': { create: gamesHaveOneOwner },
  'randomness-is-passed-in': { create: randomnessIsPassedIn },
};

export default {
  files: ['mock-server/src/**/*.ts'],
  ignores: ['mock-server/src/db/migrations/**', '**/*.test.ts'],
  plugins: { server: { rules } },
  rules: Object.fromEntries(Object.keys(rules).map((name) => [`server/${name}`, 'error'])),
};
