import { Linter } from 'eslint';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import ownRules from '../../lint/own-rules.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const linter = new Linter({ cwd: ROOT });

it.each([
  ['mock-server/src/features/play/a.ts', "import '../../domain/games/record';", 'no rule'],
  ['mock-server/src/features/play/a.ts', "import '../reports/routes';", 'imports-run-down'],
  ['mock-server/src/domain/halls/a.ts', "export * from '../games/record';", 'imports-run-down'],
  [
    'mock-server/src/plumbing/http/a.ts',
    "import('../../features/play/routes');",
    'imports-run-down',
  ],
  ['mock-server/src/domain/unlisted/a.ts', '', 'imports-run-down'],
  ['mock-server/src/domain/games/a.ts', "db.selectFrom('games');", 'no rule'],
  ['mock-server/src/features/play/a.ts', "db.innerJoin('games as g');", 'games-have-one-owner'],
  ['mock-server/src/features/books/a.ts', 'sql`select 1 from games`;', 'games-have-one-owner'],
  [
    'mock-server/src/features/play/a.ts',
    "import { randomUUID } from 'node:crypto';",
    'randomness-is-passed-in',
  ],
  ['caller/src/setup/a.ts', "import '../api/games';", 'no rule'],
  ['caller/src/setup/a.tsx', "import('../live/journal');", 'imports-run-down'],
  ['backoffice/src/shifts/a.tsx', "import '../games';", 'no rule'],
  ['backoffice/src/lists/a.tsx', "import '../games';", 'imports-run-down'],
])('in %s, %j is reported by: %s', (file, code, rule) => {
  const messages = linter.verify(code, ownRules, ROOT + file);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rule === 'no rule' ? [] : [`own/${rule}`]);
});
