import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { checkBackup } from '@bingo-hall/mock-server/features/backups/check';
import { readBackupOutcome } from '@bingo-hall/mock-server/domain/backup-folder/outcome';
import { formatOf, migrate } from '@bingo-hall/mock-server/db/migrate';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { openSqlite, readSqlite } from '@bingo-hall/mock-server/db/sqlite';
import { databaseFile } from '@bingo-hall/mock-server/plumbing/stores/stores';
import { upgrade } from '@bingo-hall/mock-server/features/backups/upgrade';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { execIn, fingerprintOf, fixture, serverOnFixture } from '../support/data-folders';
import { PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';

const ORDER = { body: { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] } };
const FIRST = 'deployment-1.sqlite';
const steps = () => () => undefined;

function kept(server: ServerProcess) {
  onTestFinished(() => server.dispose());
  return server;
}

function overwrite(file: string, at: number) {
  writeFileSync(file, readFileSync(file).fill(0xff, at, at + 4096));
}

/** The first page of the games table, which a start would otherwise never read. */
async function damageGames(file: string) {
  const { rootpage } = await withDb(openSqlite(file), (db) =>
    db.selectFrom('sqlite_master').selectAll().where('name', '=', 'games').executeTakeFirst(),
  );
  overwrite(file, (rootpage - 1) * 4096);
}

const oneLine = (message: RegExp) => ({
  status: 1,
  stderr: expect.stringMatching(
    new RegExp(`^(.*\\.\\.\\.\\n| +\\d+%\\n)*.*${message.source}.*\\n$`),
  ),
});

/** Started first, so that its wait for the daily backup passes while the other tests run. */
async function startWithOldBackups() {
  const server = serverOnFixture({ BINGO_KEEP_BACKUPS: '2' });
  afterAll(() => server.dispose());
  const backupFolder = join(server.dataDir, 'backups');
  const others = [
    'daily-2020-01-01-090000 for the bank',
    'daily-2020-01-03-090000',
    'manual-2020-01-01-090000',
  ];
  for (const name of [...others, 'daily-2020-01-02-090000'])
    mkdirSync(join(backupFolder, name), { recursive: true });
  mkdirSync(join(backupFolder, 'daily-2020-01-04-090000.unfinished'));
  // A clock far beyond the newest record is in doubt, and pushes nothing out.
  const now = new Date().toISOString();
  execIn(join(server.dataDir, FIRST), `update audit_log set created_at = '${now}'`);
  return { server: await server.start(), backupFolder, others };
}

const daily = await startWithOldBackups();

describe('backup and restore', () => {
  it('take one moment of a server in play, and keep what they replace', async () => {
    const server = await kept(new ServerProcess()).start();
    const { api } = await server.newHall({ wallet: 1_000_000 });
    const games = [await api.call('startGame', ORDER)];
    let backup;
    const backingUp = server
      .run('backup', join(server.dataDir, 'የኔ ቅጂ'))
      .then((run) => (backup = run));
    while (!backup) games.push(await api.call('startGame', ORDER));
    await backingUp;
    games.push(await api.call('startGame', ORDER));
    const folder = backup.stdout.trim();
    expect(readdirSync(folder).sort()).toEqual(['backup.json', FIRST, 'deployment-2.sqlite']);

    expect(await server.run('restore', folder)).toMatchObject(
      oneLine(/A server is using .* Stop it first/),
    );
    await server.kill();
    const restored = await server.run('restore', join(server.dataDir, 'የኔ ቅጂ'));
    expect((await server.run('audit')).status).toBe(0);
    await server.start();
    const count = (1_000_000 - (await api.call('stats')).wallet) / 6;
    expect(count).toBeGreaterThanOrEqual(1);
    expect(count).toBeLessThan(games.length);
    // The seed that the backup held has been played since, and could have been read.
    const next = await api.call('startGame', ORDER);
    expect(games.map((game) => game.seedHash)).not.toContain(next.seedHash);

    await server.kill();
    await server.run('restore', /kept in (.*)/.exec(restored.stdout)[1], '--discard');
    await server.start();
    expect((await api.call('stats')).wallet).toBe(1_000_000 - 6 * games.length);
    expect(readdirSync(join(server.dataDir, 'backups'))).toHaveLength(1);
  });

  function resign(folder) {
    const manifest = JSON.parse(readFileSync(join(folder, 'backup.json'), 'utf8'));
    manifest.sha256[FIRST] = createHash('sha256')
      .update(readFileSync(join(folder, FIRST)))
      .digest('hex');
    writeFileSync(join(folder, 'backup.json'), JSON.stringify(manifest));
  }

  it.each([
    [
      'a changed page',
      (at) => overwrite(join(at, 'deployment-2.sqlite'), 40_960),
      /deployment-2.sqlite is damaged/,
    ],
    [
      'a file cut short',
      (at) => truncateSync(join(at, FIRST), 8192),
      /deployment-1.sqlite is damaged/,
    ],
    [
      'a lost file',
      (at) => rmSync(join(at, 'site-profiles.json')),
      /site-profiles.json is missing/,
    ],
    [
      'a torn manifest',
      (at) => truncateSync(join(at, 'backup.json'), 30),
      /backup.json is damaged/,
    ],
    ['no manifest', (at) => rmSync(join(at, 'backup.json')), /this is not one/],
    ['no folder', (at) => rmSync(at, { recursive: true }), /no such folder/],
    [
      'a newer manifest',
      (at) => writeFileSync(join(at, 'backup.json'), '{"format":2}'),
      /newer release/,
    ],
    [
      'damage from before it was made',
      (at) => damageGames(join(at, FIRST)).then(() => resign(at)),
      /Cartella 1 is damaged/,
    ],
    [
      'a newer database',
      (at) => [
        execIn(
          join(at, FIRST),
          "insert into kysely_migration values ('9999-future', '2099-01-01')",
        ),
        resign(at),
      ],
      /newer release/,
    ],
  ])('refuse a backup with %s', async (_, spoil, message) => {
    const folder = join(kept(new ServerProcess()).dataDir, 'backup');
    cpSync(fixture('backup'), folder, { recursive: true });
    await spoil(folder);
    await expect(checkBackup(folder, steps)).rejects.toThrow(message);
  });

  it('change nothing when the second half of a backup is bad', async () => {
    const server = kept(serverOnFixture());
    const folder = join(server.dataDir, 'backup');
    cpSync(fixture('backup'), folder, { recursive: true });
    truncateSync(join(folder, 'deployment-2.sqlite'), 8192);
    expect(await server.run('restore', folder)).toMatchObject(oneLine(/Nothing was changed/));
    expect(fingerprintOf(server.dataDir)).toEqual(fingerprintOf(fixture('data')));
  });
});

describe('a damaged database', () => {
  it.each([
    ['a bad page', damageGames, /deployment-1.sqlite cannot be opened. The database is damaged/],
    ['a bad header', (file) => overwrite(file, 0), /The database is damaged/],
    ['no bytes', (file) => truncateSync(file), /The file is empty/],
  ])('with %s is not served, and is set aside by a restore', async (_, spoil, message) => {
    const server = kept(serverOnFixture());
    await spoil(join(server.dataDir, FIRST));
    const damaged = readFileSync(join(server.dataDir, FIRST));
    expect(await server.run()).toMatchObject(oneLine(message));

    const { stdout } = await server.run('restore', fixture('backup'));
    expect(readFileSync(/kept in (.*damaged-.*)/.exec(stdout)[1]).equals(damaged)).toBe(true);
    expect((await server.run('audit')).status).toBe(0);
  });

  it('that has gone missing is not replaced by an empty one while it has a backup', async () => {
    const server = kept(serverOnFixture());
    await server.run('backup');
    rmSync(join(server.dataDir, FIRST));
    const { status, stderr } = await server.run();
    expect([status, readdirSync(server.dataDir).includes(FIRST)]).toEqual([1, false]);
    await server.run('restore', /is missing.*restore "(.*)"/.exec(stderr)[1]);
    expect((await server.run('audit')).status).toBe(0);
  });

  it('is never taken for a backup', async () => {
    const server = kept(serverOnFixture());
    await damageGames(join(server.dataDir, FIRST));
    expect(await server.run('backup')).toMatchObject(oneLine(/No backup was made.*damaged/));
    expect(readdirSync(join(server.dataDir, 'backups'))).toEqual([]);
  });
});

describe('daily backups', () => {
  it('are made soon after a start, and push out the oldest', async () => {
    const { server, backupFolder, others } = daily;
    await expect.poll(() => server.output, { timeout: 60_000 }).toContain('Made the daily backup');

    const { folder } = JSON.parse(/.*Made the daily backup.*/.exec(server.output)[0]);
    expect(readdirSync(backupFolder).sort()).toEqual([...others, basename(folder)].sort());
    expect((await checkBackup(folder, steps)).deployments).toEqual(['1', '2']);
  });

  it('note a failure for the super-admin, until one succeeds', async () => {
    const server = kept(serverOnFixture({ BINGO_KEEP_BACKUPS: '2' }));
    const backupFolder = join(server.dataDir, 'backups');
    writeFileSync(backupFolder, 'in the way');
    expect((await server.run('backup', '--daily')).status).toBe(1);
    expect(readBackupOutcome(server)).toEqual({ failure: expect.stringContaining(backupFolder) });

    rmSync(backupFolder);
    await server.run('backup', '--daily');
    await server.start();
    const { api } = await server.signIn('super', SUPER_PASSWORD);
    expect(await api.call('serverStatus')).toMatchObject({
      backup: { lastGoodAt: expect.any(String), failure: null, isOverdue: false },
      disks: [{ holds: 'data' }, { holds: 'backups' }],
    });
  });
});

describe('the commands', () => {
  it('make no data where there is none', async () => {
    const server = kept(new ServerProcess());
    for (const command of ['backup', 'audit']) {
      expect(await server.run(command)).toMatchObject(
        oneLine(/There is no data in .* Check BINGO_DATA_DIR/),
      );
    }
    expect(await server.run('copy')).toMatchObject(oneLine(/Set BINGO_DATABASE_URL/));
    expect(readdirSync(server.dataDir)).toEqual([]);
  });

  it('can write beside a server in play, and audit says what they broke', async () => {
    const server = await kept(serverOnFixture()).start();
    const { api } = await server.signIn('demo-lion', PASSWORD);
    const beside = new DatabaseSync(join(server.dataDir, FIRST));
    beside.exec('begin immediate; update daily_totals set stakes = stakes + 1');
    const starting = api.call('startGame', ORDER);
    setTimeout(() => [beside.exec('commit'), beside.close()], 300);
    await starting;
    expect(await server.run('audit')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/\[daily totals] demo-\w+: stakes[^]*Cartella 2 is clean/),
    });
  });
});

it('keeps the backup from before an upgrade that fails halfway at every restart', async () => {
  const { dataDir } = kept(new ServerProcess());
  mkdirSync(dataDir, { recursive: true });
  for (const deployment of ['1', '2'] as const) {
    await withDb(openSqlite(databaseFile(dataDir, deployment)), (db) =>
      migrate(db, '0001-accounts'),
    );
  }
  execIn(databaseFile(dataDir, '2'), 'create table games (in_the_way text)');

  for (let start = 0; start < 5; start++) {
    await expect(upgrade({ dataDir }, steps)).rejects.toThrow('could not be brought up to date');
  }
  const names = readdirSync(join(dataDir, 'backups')).sort();
  expect(names.map((name) => name.split('-')[0])).toEqual(['before', 'mid', 'mid', 'mid']);
  const backup = readSqlite(databaseFile(join(dataDir, 'backups', names[0]), '1'));
  expect((await withDb(backup, formatOf)).lastMigration).toBe('0001-accounts');
});
