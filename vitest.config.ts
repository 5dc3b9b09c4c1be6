import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isOnPostgres = Boolean(process.env.BINGO_TEST_POSTGRES_URL);
const inRepo = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The test files under `folders` whose text matches `words`. */
function testsThatMention(words: RegExp, ...folders: string[]): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(inRepo(folder), { recursive: true, encoding: 'utf8' }).map(
        (path) => `${folder}/${path.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => path.endsWith('.test.ts') && !/\/(\.|node_modules)/.test(path))
    .filter((path) => words.test(readFileSync(inRepo(path), 'utf8')));
}

const FOLDERS = ['shared/src', 'caller/src', 'backoffice/src', 'mock-server/src', 'tests'];
/** These replace modules, globals or timers, so each needs a process of its own. */
const withStubs = testsThatMention(/\bvi\.|fake-indexeddb/, ...FOLDERS);

const onSqlite = [
  { name: 'with-stubs', include: withStubs },
  // The rest share their modules, which are slow to load. Each suite has its own databases.
  {
    name: 'plain',
    include: FOLDERS.map((folder) => `${folder}/**/*.test.ts`),
    exclude: [...defaultExclude, ...withStubs],
    isolate: false,
  },
];

const onPostgres = [
  {
    name: 'postgres',
    // A suite that takes no database from these helpers would only repeat its run on SQLite.
    include: testsThatMention(/startTestApi|support\/postgres/, 'tests'),
    // It checks the files that a browser writes. reports.test.ts checks their figures on both stores.
    exclude: [...defaultExclude, '**/exports.test.ts'],
    isolate: false,
  },
];

/** A slow suite that starts last would leave the other cores idle until it ends. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const slowness = ({ moduleId }: TestSpecification): number =>
      Number(/\/tests\/(operations|simulation)\//.test(moduleId));
    return (await super.sort(files)).sort((a, b) => slowness(b) - slowness(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowFirst },
    projects: (isOnPostgres ? onPostgres : onSqlite).map((test) => ({ extends: true, test })),
    setupFiles: ['tests/support/seed-properties.ts'],
    execArgv: ['--require', inRepo('tests/support/cheap-hashes.cjs')],
    // Far from Addis Ababa, so that any use of the machine's own zone shows.
    env: { TZ: 'America/Los_Angeles' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
