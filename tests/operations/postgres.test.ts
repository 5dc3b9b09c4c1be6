import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { queuedWrite } from '@bingo-hall/mock-server/db/compiled';
import { migrate } from '@bingo-hall/mock-server/db/migrate';
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import { readSqlite } from '@bingo-hall/mock-server/db/sqlite';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  contentsOf,
  fingerprintOf,
  fixture,
  FORMATS,
  serverOnFixture,
} from '../support/data-folders';
import {
  newDatabase,
  newDatabaseSettings,
  query,
  startPostgres,
  TEST_POSTGRES_URL,
} from '../support/postgres';
import { Viewer } from '../support/room';
import { PASSCODE, PASSWORD, ServerProcess } from '../support/server-process';

const ORDER = { body: { bettingAmount: 10, cardPaletteNumbers: [1, 2, 3] } };
const PATIENTLY = { timeout: 60_000 };

function kept(server: ServerProcess) {
  onTestFinished(() => server.dispose());
  return server;
}

const inPostgres = (url) => withDb(openPostgres(url), contentsOf);
const inFolder = (folder) => withDb(readSqlite(join(folder, 'deployment-1.sqlite')), contentsOf);
const refusal = (message) => ({ status: 1, stderr: expect.stringMatching(message) });

/** Stands between the server and its database. When cut, it swallows everything and says nothing. */
async function cableTo(url: string) {
  const target = new URL(url);
  const { port, hostname } = target;
  const cable = { isCut: false, url: '' };
  const join = (from: Socket, to: Socket) =>
    from
      .on('data', (bytes) => cable.isCut || to.write(bytes))
      .on('error', () => undefined)
      .on('close', () => to.destroy());
  const relay = createServer((near) => {
    const far = connect(Number(port), hostname);
    join(near, far);
    join(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  target.host = `127.0.0.1:${relay.address().port}`;
  return Object.assign(cable, { url: target.href });
}

describe.runIf(TEST_POSTGRES_URL)('on PostgreSQL', () => {
  it('three processes start at once on empty databases, and one prints the true passwords', async () => {
    const settings = {
      ...(await newDatabaseSettings(TEST_POSTGRES_URL)),
      BINGO_SUPER_PASSWORD: '',
    };
    const servers = await Promise.all(
      [1, 2, 3].map(() => kept(new ServerProcess(settings)).start()),
    );
    const output = servers.map((server) => server.output).join('');
    const passwords = [...output.matchAll(/username: (\w+) +password: (\S+)/g)];
    expect(passwords.map(([, name]) => name)).toEqual(['hall', 'super']);
    expect(output).not.toContain(`${new URL(TEST_POSTGRES_URL).password}@`);
    await servers[2].signIn('super', passwords[1][2], '2');

    const { token } = await servers[0].signIn('hall', passwords[0][2]);
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': 'one',
    };
    const games = await Promise.all(
      servers.map(async ({ url }) =>
        (
          await fetch(`${url}/api/game/start`, {
            method: 'POST',
            headers,
            body: JSON.stringify(ORDER.body),
          })
        ).json(),
      ),
    );
    const { rows } = await query(settings.BINGO_DATABASE_URL, 'select id from games');
    expect(games.map(({ gameId }) => [{ id: gameId }])).toEqual([rows, rows, rows]);
    expect(readdirSync(servers[0].dataDir)).toEqual([]);
  });

  it("a database that has only an extension's views counts as empty", async () => {
    const settings = await newDatabaseSettings(TEST_POSTGRES_URL);
    await query(settings.BINGO_DATABASE_URL, 'create extension pg_stat_statements');
    const server = await kept(new ServerProcess(settings)).start();
    expect((await server.newHall()).role).toBe('operator');
  });

  it('sets its time limits by statement, since PgBouncer refuses them at start-up', async () => {
    const { rows } = await withDb(openPostgres(TEST_POSTGRES_URL), (db) =>
      sql`select setting, source from pg_settings
        where name in ('statement_timeout', 'idle_in_transaction_session_timeout')
        order by name`.execute(db),
    );
    expect(rows).toEqual([
      { setting: '15000', source: 'session' },
      { setting: '5000', source: 'session' },
    ]);
  });

  it('a wrong database gets one message, and is left as it is', async () => {
    const { url, name } = await newDatabase(TEST_POSTGRES_URL);
    const start = (BINGO_DATABASE_URL, more = {}) =>
      kept(new ServerProcess({ BINGO_DATABASE_URL, ...more })).run();
    const respelled = `${url.replace(/^postgres:/, 'postgresql:')}?sslmode=disable`;
    expect(await start(url, { BINGO_DATABASE_URL_2: respelled })).toMatchObject(
      refusal(/^.*name the same database.*\n$/),
    );
    expect(await start(`${url}_typo`)).toMatchObject(
      refusal(new RegExp(`^.*"${name}_typo" does not exist.\n$`)),
    );
    expect(await inPostgres(url)).toEqual({});

    await query(url, 'create table recipes (name text)');
    expect(await start(url)).toMatchObject(refusal(/another program's tables/));
    await query(url, "create table kysely_migration as select '9999-future' as name");
    expect(await start(url)).toMatchObject(
      refusal(/^.*\(BINGO_DATABASE_URL\) cannot be opened.*newer release.*\n$/),
    );
    expect(await inPostgres(url)).toEqual({ recipes: [] });
  });

  it('a deadlock is run again, and each side happens once', async () => {
    const db = openPostgres((await newDatabase(TEST_POSTGRES_URL)).url);
    onTestFinished(() => db.destroy());
    await sql`create table counts as select id, 0 as n from generate_series(1, 2) as id`.execute(
      db,
    );
    let attempts = 0;
    const addToBoth = (first, second) =>
      db.transaction().execute(async (trx) => {
        await sql`update counts set n = n + 1 where id = ${first}`.execute(trx);
        attempts++;
        await expect.poll(() => attempts, PATIENTLY).toBeGreaterThan(1);
        await sql`update counts set n = n + 1 where id = ${second}`.execute(trx);
      });
    await Promise.all([addToBoth(1, 2), addToBoth(2, 1)]);
    expect(attempts).toBe(3);
    expect((await sql`select n from counts`.execute(db)).rows).toEqual([{ n: 2 }, { n: 2 }]);
  });

  it('a write that was not waited for still fails its transaction, with its own cause', async () => {
    const db = openPostgres((await newDatabase(TEST_POSTGRES_URL)).url);
    onTestFinished(() => db.destroy());
    await sql`create table names (name text primary key)`.execute(db);
    const insert = queuedWrite((on, row) => on.insertInto('names').values(row));
    const insertAll = (...names) =>
      db.transaction().execute(async (trx) => {
        for (const name of names) await insert(trx, { name });
      });
    await expect(insertAll('a', 'a', 'b')).rejects.toMatchObject({ code: '23505' });
    await insertAll('c', 'd');
    expect((await sql`select name from names`.execute(db)).rows).toEqual([
      { name: 'c' },
      { name: 'd' },
    ]);
  });

  it('requests get a 503 while a database is down or silent, and the server recovers', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.dispose);
    const cable = await cableTo((await newDatabase(postgres.url)).url);
    const server = await kept(new ServerProcess({ BINGO_DATABASE_URL: cable.url })).start();
    expect(server.output).toContain('Cartella 2: SQLite, since BINGO_DATABASE_URL_2 is not set');
    const first = await server.newHall();
    const second = await server.newHall({ deployment: '2' });
    const status = async (path) => (await fetch(server.url + path)).status;
    const start = ({ token }, base = '/api') =>
      fetch(`${server.url}${base}/game/start`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(ORDER.body),
      }).then((answer) => answer.status);

    for (const [fail, mend] of [
      [postgres.stop, postgres.start],
      [() => (cable.isCut = true), () => (cable.isCut = false)],
    ]) {
      await fail();
      expect(
        await Promise.all([
          start(first),
          start(second, '/v2/api'),
          ...['/ready', '/api/ready', '/v2/api/ready', '/health', '/login'].map(status),
        ]),
      ).toEqual([503, 200, 503, 503, 200, 200, 200]);
      await mend();
      await expect.poll(() => status('/ready'), PATIENTLY).toBe(200);
      expect(await start(first)).toBe(200);
    }

    // And when it goes in the middle of a transaction.
    const blocker = openPostgres(cable.url, 'maintenance');
    const lock = await blocker.startTransaction().execute();
    await sql`lock table daily_totals`.execute(lock);
    const interrupted = start(first);
    const waiting = () => query(cable.url, 'select 1 from pg_locks where not granted');
    await expect.poll(async () => (await waiting()).rowCount, PATIENTLY).toBe(1);
    await postgres.stop();
    expect(await interrupted).toBe(503);
    await postgres.start();

    expect((await first.api.call('stats')).wallet).toBe(10_000 - 2 * 6);
    expect((await server.run('audit')).status).toBe(0);
    expect(server.output).toContain('The database is not answering');
    expect(server.output).not.toContain(new URL(postgres.url).password);
  });

  it('a room hears the other process again after its listening connection is cut', async () => {
    const settings = await newDatabaseSettings(TEST_POSTGRES_URL);
    const url = settings.BINGO_DATABASE_URL;
    const [till, room] = await Promise.all(
      [1, 2].map(() => kept(new ServerProcess(settings)).start()),
    );
    const { api, username } = await till.newHall();
    const body = { feature: 'settings' as const, username, passcode: PASSCODE };
    const { token } = await api.call('gate', { body });
    const { code } = await api.call('openRoom', { token, body: {} });
    const viewer = new Viewer(`${room.url}/api/hall/${code}/live`);
    onTestFinished(() => viewer.close());
    const listening = `select pid from pg_stat_activity
      where datname = current_database() and state = 'idle' and query like 'listen%'`;
    const listener = async () => (await query(url, listening)).rows[0]?.pid;
    await expect.poll(listener, PATIENTLY).toBeDefined();

    const cut = await listener();
    await query(url, `select pg_terminate_backend(${cut})`);
    await expect.poll(async () => ((await listener()) ?? cut) !== cut, PATIENTLY).toBe(true);
    // A room is also read every 5 s, and that alone would need 15 s for these.
    const deadline = Date.now() + 10_000;
    for (const name of ['One', 'Two', 'Three', 'Four']) {
      await api.call('updateRoom', { token, body: { name } });
      await expect.poll(() => viewer.view?.name, { timeout: deadline - Date.now() }).toBe(name);
    }
    expect(viewer.isClosed).toBe(false);
    expect(await room.stop()).toBe(0);
  });

  it('every row goes from SQLite by copy, out by backup and in again by restore', async () => {
    const settings = await newDatabaseSettings(TEST_POSTGRES_URL);
    const server = kept(serverOnFixture(settings));
    const original = await inFolder(fixture('data'));
    expect(await server.run('copy')).toMatchObject({ status: 0 });
    expect(await inPostgres(settings.BINGO_DATABASE_URL)).toEqual(original);
    expect(fingerprintOf(server.dataDir)).toEqual(fingerprintOf(fixture('data')));
    expect(await server.run('copy')).toMatchObject(refusal(/already has accounts/));

    const backup = (await server.run('backup')).stdout.trim();
    expect(await inFolder(backup)).toEqual(original);
    expect(readdirSync(backup)).toHaveLength(3);
    await server.start();
    const { api } = await server.signIn('demo-lion', PASSWORD);
    await api.call('startGame', ORDER);
    expect(await server.run('restore', backup)).toMatchObject(
      refusal(/A server is using postgres:/),
    );

    await server.stop();
    const { stdout } = await server.run('restore', backup);
    expect((await inFolder(/kept in (.*)/.exec(stdout)[1])).games).toHaveLength(
      original.games.length + 1,
    );
    const restored = await inPostgres(settings.BINGO_DATABASE_URL);
    expect(restored).toEqual({
      ...original,
      halls: original.halls.map((hall) => ({
        ...hall,
        next_seed: expect.not.stringContaining(hall.next_seed),
      })),
    });
  });

  it('the oldest format is copied too, and not at all if one row arrives changed', async () => {
    const settings = await newDatabaseSettings(TEST_POSTGRES_URL);
    const server = kept(serverOnFixture(settings, FORMATS[0]));
    await withDb(openPostgres(settings.BINGO_DATABASE_URL_2), migrate);
    await query(
      settings.BINGO_DATABASE_URL_2,
      'alter table games alter column server_seed type char(70)',
    );
    expect(await server.run('copy')).toMatchObject(refusal(/The copy of games differs/));
    expect((await inPostgres(settings.BINGO_DATABASE_URL)).accounts).toEqual([]);

    await query(
      settings.BINGO_DATABASE_URL_2,
      'alter table games alter column server_seed type text',
    );
    expect(await server.run('copy')).toMatchObject({ status: 0 });
    expect(await server.run('audit')).toMatchObject({ status: 0 });
    expect(fingerprintOf(server.dataDir)).toEqual(fingerprintOf(fixture('data', FORMATS[0])));
  });
});
