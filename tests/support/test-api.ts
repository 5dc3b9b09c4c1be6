import { buildApp } from '@bingo-hall/mock-server/app';
import { migrate } from '@bingo-hall/mock-server/db/migrate';
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { openSqlite } from '@bingo-hall/mock-server/db/sqlite';
import type { Db } from '@bingo-hall/mock-server/db/tables';
import {
  createFirstAccounts,
  makeFirstSecrets,
} from '@bingo-hall/mock-server/features/first-start/first-accounts';
import { afterAll } from 'vitest';
import { newDatabase, TEST_POSTGRES_TEMPLATE, TEST_POSTGRES_URL } from './postgres';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from './server-process';

/** In memory, or a database of its own on a PostgreSQL server. */
async function openTestDatabase(url?: string): Promise<{ db: Db; drop: () => Promise<void> }> {
  const database = url ? await newDatabase(url, TEST_POSTGRES_TEMPLATE) : undefined;
  const db = database ? openPostgres(database.url) : openSqlite(':memory:');
  await migrate(db);
  return { db, drop: () => db.destroy().then(database?.drop) };
}

/** The server in process, spoken to in plain HTTP so that no test leans on our own client. */
export async function startTestApi(options = {}) {
  // The second deployment runs the same queries, so it is spared the slower store.
  const first = await openTestDatabase(TEST_POSTGRES_URL);
  const second = await openTestDatabase();
  const clock = { now: new Date('2026-03-10T09:00:00Z') };
  const secrets = makeFirstSecrets({ superPassword: SUPER_PASSWORD });
  for (const { db } of [first, second]) await createFirstAccounts(db, secrets, clock.now);
  /** Another server on the same data. Whoever asks for one closes it. */
  const twin = (settings) =>
    buildApp({ databases: { 1: first.db, 2: second.db }, clock: () => clock.now, ...settings });
  const app = await twin(options);
  afterAll(async () => {
    await app.close();
    await Promise.all([first.drop(), second.drop()]);
  });

  function as(token?: string, base = '/api') {
    const send = async (method, path, body?, headers = {}) => {
      const response = await app.inject({
        method,
        url: base + path,
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
        payload: typeof body === 'string' || body === undefined ? body : JSON.stringify(body),
      });
      return { status: response.statusCode, headers: response.headers, body: response.json() };
    };
    const ok = async (method, path, body?, headers?) => {
      const answer = await send(method, path, body, headers);
      if (answer.status !== 200)
        throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message}`);
      return answer.body;
    };
    return {
      token,
      send,
      get: (path) => ok('GET', path),
      post: (path, body?, headers?) => ok('POST', path, body, headers),
      put: (path, body?) => ok('PUT', path, body),
    };
  }

  async function signIn(username, password, base = '/api') {
    const { token, adminId } = await as(undefined, base).post('/admin/login', {
      username,
      password,
    });
    return { ...as(token, base), id: adminId, username };
  }

  let halls = 0;
  async function newHall(initialWallet = 10_000, base = '/api', username = `hall-${++halls}`) {
    const account = { username, password: PASSWORD, ownerPasscode: PASSCODE, initialWallet };
    await (
      await signIn('super', SUPER_PASSWORD, base)
    ).post('/admin/canine/secure/register', account);
    const hall = await signIn(username, PASSWORD, base);
    return {
      ...hall,
      start: (changes = {}, headers?) => hall.post('/game/start', startBody(changes), headers),
      claim: (game, card, calls) =>
        hall.post(`/game/isWinner/${game.gameId}/${card}`, {
          calledNumbers: game.calledNumbers.slice(0, calls),
        }),
      end: (game, body?) => hall.post(`/game/${game.gameId}/end`, body),
      wallet: async () => (await hall.get('/admin/stats')).wallet,
      pool: async () => (await hall.get('/admin/jackpot-info')).jackpotPool,
      lastGame: async () => (await hall.get('/admin/myGames?page=1')).games[0],
      setJackpot: (jackpotEnabled, jackpotContributionRate = 0.05) =>
        hall.post('/admin/update-jackpot-settings', { jackpotEnabled, jackpotContributionRate }),
      gate: async (feature) =>
        as((await hall.post('/admin/gate', { feature, username, passcode: PASSCODE })).token, base),
    };
  }

  let allTables;
  /** Every row of every table, for showing that a request changed nothing or kept no secret. */
  async function dump({ except = [] as string[] } = {}) {
    allTables ??= await first.db.introspection.getTables();
    const tables = allTables.filter(({ name }) => !except.includes(name));
    const contents = await Promise.all(
      tables.map(({ name }) => first.db.selectFrom(name).selectAll().execute()),
    );
    return contents.flatMap((table) => table.map((row) => JSON.stringify(row)).sort()).join('\n');
  }

  const advance = (ms) => (clock.now = new Date(clock.now.getTime() + ms));
  return { app, twin, db: first.db, clock, secrets, advance, as, signIn, newHall, dump };
}

/** Ten cards at 20 Birr. */
export function startBody(changes = {}) {
  return {
    bettingAmount: 20,
    cardPaletteNumbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    callSpeed: 5000,
    gameType: 'regular',
    winningPatterns: ['any'],
    ...changes,
  };
}
