import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { withDatabases } from '@bingo-hall/mock-server/plumbing/stores/open';
import { sql } from 'kysely';
import { newDatabaseSettings, startPostgres } from '../support/postgres';
import { ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { addHalls, orderNumber } from './add-halls';
import { megabytesOf, p99, timed, type Figure } from './bench';
import { plainHttp } from './plain-http';

const HALLS = 1000;
const FEW_HALLS = 500;
const WARM_UP_GAMES = 2000;
const GAME_MS = 10_000;
const REPORT_GAP_MS = 100;

const HALL_REPORTS = [
  '/admin/stats',
  '/admin/daily-totals',
  '/admin/myGames?range=[0,19]',
  '/admin/wallet-statement',
];
const SUPER_REPORTS = [
  '/admin/naan/all/protected?range=[0,24]&sort=["todayProfit","DESC"]',
  '/admin/network/summary',
];

/** A start, a winning claim, and an End that carries every call. */
async function playGame(client, token: string, index: number, times: number[], gameMs = GAME_MS) {
  async function post(path: string, body: object, key?: string) {
    let answer: string;
    times.push(
      await timed(async () => (answer = await client.send(token, 'POST', path, body, key))),
    );
    return answer;
  }
  const { gameId, calledNumbers, winningCalls, winningCard } = JSON.parse(
    await post('/game/start', orderNumber(index), randomUUID()),
  );
  const called = calledNumbers.slice(0, winningCalls);
  const at = new Date().toISOString();
  await sleep(gameMs / 3);
  await post(`/game/isWinner/${gameId}/${winningCard}`, { calledNumbers: called });
  await sleep(gameMs / 3);
  const events = called.map((ball, call) => ({ type: 'called', ball, calls: call + 1, at }));
  await post(`/game/${gameId}/end`, { events }, randomUUID());
}

/** V8 takes some thousands of requests to optimise the server, which then runs for weeks. */
async function warmUp(server: ServerProcess, tokens: string[]) {
  const client = plainHttp(`${server.url}/api`);
  let played = 0;
  const playOn = async () => {
    while (played < WARM_UP_GAMES) await playGame(client, tokens[played % HALLS], played++, [], 0);
  };
  await Promise.all([playOn(), playOn(), playOn()]);
  client.close();
}

/** Games begin on the clock, whether or not the last have been answered, so a slow server gets no rest. */
async function run(server: ServerProcess, tokens: string[], superToken: string, rounds: number) {
  const client = plainHttp(`${server.url}/api`);
  const times = [];
  const work = [];
  const began = performance.now();
  let isPlaying = true;
  let memory = 0;

  const reading = (async () => {
    for (let turn = 0; isPlaying; turn++) {
      const [token, paths] =
        turn % 10 ? [tokens[turn % tokens.length], HALL_REPORTS] : [superToken, SUPER_REPORTS];
      await client.send(token, 'GET', paths[(turn + Math.floor(turn / 10)) % paths.length]);
      if (turn % 50 === 0) memory = Math.max(memory, await megabytesOf(server));
      await sleep(REPORT_GAP_MS);
    }
  })();
  for (let index = 0; index < tokens.length * rounds; index++) {
    const early = began + (index * GAME_MS) / tokens.length - performance.now();
    if (early > 0) await sleep(early);
    work.push(playGame(client, tokens[index % tokens.length], index, times));
  }
  await Promise.all(work).finally(() => (isPlaying = false));
  await reading;
  client.close();
  return { p99: p99(times), memory: Math.max(memory, await megabytesOf(server)) };
}

const BYTES_STORED = {
  SQLite: sql`select page_count * page_size as bytes from pragma_page_count(), pragma_page_size()`,
  PostgreSQL: sql`select pg_database_size(current_database()) as bytes`,
};

async function measure(
  store: keyof typeof BYTES_STORED,
  settings: Record<string, string>,
): Promise<Figure[]> {
  const server = await new ServerProcess(settings).start();
  try {
    const databaseUrls = { 1: settings.BINGO_DATABASE_URL, 2: settings.BINGO_DATABASE_URL_2 };
    const places = { dataDir: server.dataDir, databaseUrls };
    const tokens = await withDatabases(places, ({ 1: db }) => addHalls(db, HALLS));
    const bytesStored = () =>
      withDatabases(
        places,
        async ({ 1: db }) => (await BYTES_STORED[store].execute(db)).rows[0].bytes,
      );
    const { token } = await server.signIn('super', SUPER_PASSWORD);
    await warmUp(server, tokens);
    async function play(halls: number, rounds: number) {
      const before = await bytesStored();
      const figures = await run(server, tokens.slice(0, halls), token, rounds);
      return { ...figures, storage: ((await bytesStored()) - before) / (halls * rounds) / 1000 };
    }
    const few = await play(FEW_HALLS, 1);
    const many = await play(HALLS, 3);
    const figure = (name: string, of: keyof typeof few, unit: string, limit?: number): Figure => ({
      ...{ name: `${name}, 1,000 halls on ${store}`, unit, value: many[of], limit },
      baseline: { name: '500 halls', value: few[of] },
    });
    return [
      figure('p99 of play', 'p99', 'ms', 100),
      figure("Server's memory", 'memory', 'MB', 250),
      figure('Storage for a game', 'storage', 'kB'),
    ];
  } finally {
    await server.dispose();
  }
}

export const sqliteLoad = () => measure('SQLite', {});

export async function postgresLoad(): Promise<Figure[]> {
  const postgres = await startPostgres({ isDurable: true });
  return measure('PostgreSQL', await newDatabaseSettings(postgres.url)).finally(postgres.dispose);
}
