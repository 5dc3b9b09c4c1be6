import { deepStrictEqual } from 'node:assert';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatOf, migrate } from '@bingo-hall/mock-server/db/migrate';
import { keyDigest } from '@bingo-hall/mock-server/db/key-digests';
import { unpackEvents } from '@bingo-hall/mock-server/db/packed-events';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { openSqlite, readSqlite } from '@bingo-hall/mock-server/db/sqlite';
import { databaseFile } from '@bingo-hall/mock-server/plumbing/stores/stores';
import { checkProof } from '@bingo-hall/shared/draw';
import { describe, expect, it, onTestFinished } from 'vitest';
import { contentsOf, fixture, FORMATS, serverOnFixture } from '../support/data-folders';
import { failedChecks, inSantim, postJournal } from '../support/journal';
import { PASSWORD, ServerProcess } from '../support/server-process';

const read = (folder, deployment = '1') =>
  withDb(readSqlite(databaseFile(folder, deployment)), contentsOf);

const REPLACED_TABLES = ['game_events', 'idempotency_keys'];

function expectEventsKept(rows, records) {
  const unpacked = records.flatMap(({ game_id, events }) => {
    let fromCaller = 0;
    return unpackEvents(events).map(
      ({ isFromCaller, happenedAt, receivedAt, ...event }, position) => ({
        ...{ ...event, game_id, position, caller_position: isFromCaller ? fromCaller++ : null },
        happened_at: new Date(happenedAt).toISOString(),
        received_at: new Date(receivedAt).toISOString(),
      }),
    );
  });
  const byPlace = (events) =>
    new Map(events.map((row) => [`${row.game_id} ${row.position}`, { cashier_id: null, ...row }]));
  const now = byPlace(unpacked);
  expect(
    [...byPlace(rows)].filter(([place, row]) => !isDeepStrictEqual(now.get(place), row)),
  ).toEqual([]);
}

function expectKeysKept(rows, keys) {
  for (const { account_id, key, answer } of rows) {
    expect(keys.find(({ digest }) => digest === keyDigest(account_id, key))?.answer).toBe(answer);
  }
}

/** A later format may add tables, columns and rows. It may lose nothing. */
async function expectToServe(server: ServerProcess, original: string, renewed = '') {
  await server.start();
  for (const deployment of ['1', '2']) {
    const now = await read(server.dataDir, deployment);
    for (const [table, rows] of Object.entries(await read(original, deployment))) {
      if (table === 'game_events') expectEventsKept(rows, now.game_records);
      if (table === 'idempotency_keys') expectKeysKept(rows, now.write_keys);
      if (REPLACED_TABLES.includes(table)) continue;
      const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== renewed);
      const textOf = (row) => JSON.stringify(columns.map((column) => row[column]));
      const kept = new Set(now[table].map(textOf));
      expect(
        rows.map(textOf).filter((row) => !kept.has(row)),
        table,
      ).toEqual([]);
    }
  }

  const { api, adminId } = await server.signIn('demo-lion', PASSWORD);
  const { ledger_accounts, games, halls } = await read(original);
  const { balance } = ledger_accounts.find(
    (row) => row.owner_id === adminId && row.purpose === 'wallet',
  );
  const gameId = games.find((game) => game.hall_id === adminId && game.status === 'finished').id;
  expect(checkProof(await api.call('proof', { params: { gameId } })).fault).toBeUndefined();
  // A hall that has played is not led through the first steps after an upgrade.
  if (!('has_first_steps' in halls[0])) {
    expect((await api.call('nextGame')).hasFirstSteps).toBeUndefined();
  }
  const { day } = games.find(({ id }) => id === gameId);
  const statement = await api.call('hallStatement', { query: { startDate: day, endDate: day } });
  expect(failedChecks(statement)).toEqual([]);
  expect(postJournal(statement.journal).profit).toBe(inSantim(statement.earnedAtMost));
  await api.call('startGame', { body: { bettingAmount: 50, cardPaletteNumbers: [1, 2, 3] } });
  expect((await api.call('stats')).wallet).toBe((balance - 3000) / 100);
  expect(await server.run('audit')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 is clean'),
  });
}

describe.each(FORMATS)('the format %s', (format) => {
  it('opens whole, after a backup if it must be upgraded', async () => {
    const server = serverOnFixture({}, format);
    onTestFinished(() => server.dispose());
    await expectToServe(server, fixture('data', format));

    const backupFolder = join(server.dataDir, 'backups');
    if (format === FORMATS.at(-1)) return expect(existsSync(backupFolder)).toBe(false);
    const [backup] = readdirSync(backupFolder);
    expect(backup).toMatch(/^before-upgrade-/);
    deepStrictEqual(await read(join(backupFolder, backup)), await read(fixture('data', format)));
  });

  it.runIf(existsSync(fixture('backup', format)))('is restored whole from its backup', async () => {
    const server = new ServerProcess();
    onTestFinished(() => server.dispose());
    expect(await server.run('restore', fixture('backup', format))).toMatchObject({ status: 0 });
    await expectToServe(server, fixture('backup', format), 'next_seed');
    expect(await (await fetch(server.url)).text()).toContain('09 00 00 00 00');
  });
});

it('answers a start that is repeated across an upgrade as it did the first time', async () => {
  const server = serverOnFixture({}, '0011-reserves');
  onTestFinished(() => server.dispose());
  await server.start();
  expect(server.output).toContain('Upgrading Cartella 1...');
  const { api } = await server.signIn('north-አዳራሽ', PASSWORD);
  const { answer } = (await read(fixture('data', '0011-reserves'))).idempotency_keys.find(
    ({ key }) => key === 'first',
  );
  const body = { bettingAmount: 20, cardPaletteNumbers: [1, 2, 3], winningPatterns: ['ጥግ'] };
  const repeat = (changes) =>
    api.call('startGame', { body: { ...body, ...changes }, idempotencyKey: 'first' });
  expect(await repeat({})).toEqual(JSON.parse(answer));
  await expect(repeat({ bettingAmount: 30 })).rejects.toMatchObject({ status: 409 });
});

it("has a fixture of today's format: after adding a migration, run `npm run fixtures`", async () => {
  const { lastMigration } = await withDb(openSqlite(':memory:'), (db) =>
    migrate(db).then(() => formatOf(db)),
  );
  expect(FORMATS.at(-1)).toBe(lastMigration);
});
