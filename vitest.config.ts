import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const isOnPostgres = Boolean(process.env.BINGO_TEST_POSTGRES_URL);
const inRepo = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A suite that takes no database from these helpers would only repeat its run on SQLite. */
function suitesOnPostgres(): string[] {
  return readdirSync(inRepo('tests'), { recursive: true, encoding: 'utf8' })
    .map((path) => `tests/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.test.ts') && !/\/(\.|node_modules)/.test(path))
    .filter((path) => /startTestApi|support\/postgres/.test(readFileSync(inRepo(path), 'utf8')));
}

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        // Some of these stub globals and modules, so each file needs a process of its own.
        test: {
          name: 'units',
          include: isOnPostgres ? [] : ['{caller,backoffice,mock-server}/src/**/*.test.ts'],
        },
      },
      {
        extends: true,
        // The rules are pure and each suite has its own databases, so they can share the modules,
        // which are slow to load.
        test: {
          name: 'suites',
          include: isOnPostgres ? suitesOnPostgres() : ['{shared/src,tests}/**/*.test.ts'],
          // It checks the files that a browser writes. reports.test.ts checks their figures on both stores.
          exclude: [...defaultExclude, ...(isOnPostgres ? ['**/exports.test.ts'] : [])],
          isolate: false,
        },
      },
    ],
    setupFiles: ['tests/support/seed-properties.ts'],
    alias: { '@node-rs/argon2': inRepo('tests/support/cheap-hashes.ts') },
    // Far from Addis Ababa, so that any use of the machine's own zone shows.
    env: { TZ: 'America/Los_Angeles' },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
