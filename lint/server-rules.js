import { placeOf } from './imports-run-down.js';

const GAME_TABLES = /^(games|game_records)( as \w+)?$/;
const GAME_TABLES_IN_SQL = /\b(from|join|into|update)\s+(games|game_records)\b/i;
const TAKES_A_TABLE = /^(selectFrom|insertInto|updateTable|deleteFrom|table|\w+Join)$/;
const RANDOM_FUNCTIONS = /^(randomUUID|randomBytes|randomInt)$/;

export function gamesHaveOneOwner(context) {
  if (placeOf(context.filename).folder === 'domain/games') return {};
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

export function randomnessIsPassedIn(context) {
  if (!/^(api|features|domain)\b/.test(placeOf(context.filename).folder)) return {};
  const report = (node) =>
    context.report({ node, message: "Use the context's `random`, or a simulation cannot replay." });
  return {
    ImportSpecifier(node) {
      if (RANDOM_FUNCTIONS.test(node.imported.name)) report(node);
    },
    'MemberExpression[object.name="Math"][property.name="random"]': report,
  };
}
