// Runs the suites that touch the store on a throw-away PostgreSQL. Arguments go on to Vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { migrate } from '@bingo-hall/mock-server/db/migrate';
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { newDatabase, startPostgres } from './postgres';

const vitest = join(
  dirname(createRequire(import.meta.url).resolve('vitest/package.json')),
  'vitest.mjs',
);

const postgres = await startPostgres().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
const template = await newDatabase(postgres.url);
await withDb(openPostgres(template.url), migrate).catch(async (error) => {
  await postgres.dispose();
  throw error;
});
const tests = spawn(process.execPath, [vitest, 'run', ...process.argv.slice(2)], {
  env: {
    ...process.env,
    BINGO_TEST_POSTGRES_URL: postgres.url,
    BINGO_TEST_POSTGRES_TEMPLATE: template.name,
  },
  stdio: 'inherit',
});
// The server must be removed after an interrupted run too.
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => tests.kill(signal));
const [code] = await once(tests, 'close');
await postgres.dispose();
process.exitCode = code ?? 1;
