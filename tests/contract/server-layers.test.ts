import { Linter } from 'eslint';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import layers from '../../mock-server/eslint-layers.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const linter = new Linter({ cwd: ROOT });

it.each([
  ['features/play/a.ts', "import '../../domain/games/record';", 'no rule'],
  ['features/play/a.ts', "import '../reports/routes';", 'imports-run-down'],
  ['domain/halls/a.ts', "export * from '../games/record';", 'imports-run-down'],
  ['plumbing/http/a.ts', "import('../../features/play/routes');", 'imports-run-down'],
  ['domain/unlisted/a.ts', '', 'imports-run-down'],
  ['domain/games/a.ts', "db.selectFrom('games');", 'no rule'],
  ['features/play/a.ts', "db.innerJoin('games as g');", 'games-have-one-owner'],
  ['features/books/a.ts', 'sql`select 1 from games`;', 'games-have-one-owner'],
  ['features/play/a.ts', "import { randomUUID } from 'node:crypto';", 'randomness-is-passed-in'],
])('in %s, %j is reported by: %s', (file, code, rule) => {
  const messages = linter.verify(code, [layers], `${ROOT}mock-server/src/${file}`);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    rule === 'no rule' ? [] : [`server/${rule}`],
  );
});
