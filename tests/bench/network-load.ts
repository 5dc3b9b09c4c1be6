import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { openPostgres } from '@bingo-hall/mock-server/db/postgres';
import { withDb } from '@bingo-hall/mock-server/db/snapshot';
import type { Db } from '@bingo-hall/mock-server/db/tables';
import { withDatabases } from '@bingo-hall/mock-server/plumbing/stores/open';
import { sql } from 'kysely';
import { newDatabase, newDatabaseSettings, startPostgres } from '../support/postgres';
import { ServerProcess } from '../support/server-process';
import { addHalls } from './add-halls';
import { megabytesOf, processorMsOf, type Figure, type Rig } from './bench';
import { playFlatOut, playInRealTime, type Target } from './real-play';
import { readRecording } from './recording';

const HALLS = 1000;
/** Enough for V8 to optimise the server, which in real life runs for weeks. */
const WARM_UP_HALLS = 300;

const BYTES_STORED = {
  SQLite: sql`select page_count * page_size as bytes from pragma_page_count(), pragma_page_size()`,
  PostgreSQL: sql`select pg_database_size(current_database()) as bytes`,
};
type Store = keyof typeof BYTES_STORED;

async function databasePids(store: Store, db: Db): Promise<number[]> {
  if (store === 'SQLite') return [];
  return (await sql<{ pid: number }>`select pid from pg_stat_activity`.execute(db)).rows.map(
    ({ pid }) => pid,
  );
}

/** Two games in each hall. */
async function measureFlatOut(target: Target, pids: number[]) {
  const before = processorMsOf(pids);
  const gamesASecond = ((await playFlatOut(target)) + (await playFlatOut(target))) / 2;
  return { gamesASecond, busyMs: (processorMsOf(pids) - before) / (2 * target.tokens.length) };
}

/** Storage leaves out each hall's first game, since the first of a day also adds the day's totals. */
async function measure(store: Store, settings: Record<string, string>, processes = 1) {
  const servers: ServerProcess[] = [];
  try {
    while (servers.length < processes) servers.push(await new ServerProcess(settings).start());
    const databaseUrls = { 1: settings.BINGO_DATABASE_URL, 2: settings.BINGO_DATABASE_URL_2 };
    const ask = <Answer>(work: (db: Db) => Promise<Answer>) =>
      withDatabases({ dataDir: servers[0].dataDir, databaseUrls }, ({ 1: db }) => work(db));
    const bytesStored = async () =>
      (await ask((db) => BYTES_STORED[store].execute(db))).rows[0].bytes;
    const target = {
      urls: servers.map(({ url }) => url),
      tokens: await ask((db) => addHalls(db, HALLS)),
    };

    const some = { ...target, tokens: target.tokens.slice(0, WARM_UP_HALLS) };
    await playFlatOut(some);
    const before = await bytesStored();
    const flatOut = await measureFlatOut(
      some,
      servers.map(({ pid }) => pid),
    );
    const kilobytes = ((await bytesStored()) - before) / (2 * WARM_UP_HALLS) / 1000;
    const played = await playInRealTime(target, async () => [
      servers.map(({ pid }) => pid),
      await ask((db) => databasePids(store, db)),
    ]);
    return { ...played, ...flatOut, kilobytes, megabytes: await megabytesOf(servers[0]) };
  } finally {
    for (const server of servers) await server.dispose();
  }
}

async function measureBare(place: string, pidsOfStore: () => Promise<number[]>) {
  const bare = fork(new URL('bare-play-server.ts', import.meta.url), [place]);
  try {
    const target = {
      urls: [(await once(bare, 'message'))[0]],
      tokens: Array<string>(HALLS).fill('none'),
    };
    const some = { ...target, tokens: target.tokens.slice(0, WARM_UP_HALLS) };
    await playFlatOut(some);
    const flatOut = await measureFlatOut(some, [bare.pid]);
    const played = await playInRealTime(target, async () => [[bare.pid], await pidsOfStore()]);
    return { ...played, ...flatOut, megabytes: await megabytesOf(bare) };
  } finally {
    bare.kill();
  }
}

type Measured = Awaited<ReturnType<typeof measure>>;
type Bare = Awaited<ReturnType<typeof measureBare>>;

function figure(
  name: string,
  unit: string,
  [value, other]: number[],
  limit?: number,
  beside = 'bare route',
): Figure {
  return { name, unit, value, limit, baseline: { name: beside, value: other } };
}

function figuresOf(store: Store, ours: Measured, bare: Bare): Figure[] {
  const both = (read: (of: Bare) => number) => [read(ours), read(bare)];
  const onSqlite = (limit: number) => (store === 'SQLite' ? limit : undefined);
  const sentKilobytes = JSON.stringify(readRecording().game.map(({ body }) => body)).length / 1000;
  return [
    figure(
      `p99 of real play, 1,000 halls on ${store}`,
      'ms',
      both(({ p99 }) => p99),
      50,
    ),
    figure(
      `Server's processor time for a hall's five minutes, ${store}`,
      'ms',
      both(({ processorMs }) => processorMs[0]),
      onSqlite(30),
    ),
    figure(
      `Server's processor time for a game with no pauses, ${store}`,
      'ms',
      both(({ busyMs }) => busyMs),
      onSqlite(30),
    ),
    figure(
      `Server's memory, ${store}`,
      'MB',
      both(({ megabytes }) => megabytes),
      250,
    ),
    figure(
      `Games with no pauses, ${store}`,
      'a second',
      both(({ gamesASecond }) => gamesASecond),
    ),
    figure(
      `Storage for a game of 25 balls, ${store}`,
      'kB',
      [ours.kilobytes, sentKilobytes],
      onSqlite(3),
      'what the caller sent',
    ),
  ];
}

export async function sqliteLoad({ server }: Rig): Promise<Figure[]> {
  const ours = await measure('SQLite', {});
  return figuresOf(
    'SQLite',
    ours,
    await measureBare(join(server.dataDir, 'bare-play.sqlite'), () => Promise.resolve([])),
  );
}

export async function postgresLoad(): Promise<Figure[]> {
  const postgres = await startPostgres({ isDurable: true });
  try {
    const one = await measure('PostgreSQL', await newDatabaseSettings(postgres.url));
    const two = await measure('PostgreSQL', await newDatabaseSettings(postgres.url), 2);
    const { url } = await newDatabase(postgres.url);
    const bare = await measureBare(url, () =>
      withDb(openPostgres(url), (db) => databasePids('PostgreSQL', db)),
    );
    const twoBesideOne = (
      name: string,
      unit: string,
      read: (of: Measured) => number,
      limit?: number,
    ) => figure(`${name}, two processes`, unit, [read(two), read(one)], limit, 'one process');
    return [
      ...figuresOf('PostgreSQL', one, bare),
      figure("PostgreSQL's own processor time for a hall's five minutes", 'ms', [
        one.processorMs[1],
        bare.processorMs[1],
      ]),
      twoBesideOne('p99 of real play', 'ms', ({ p99 }) => p99, 50),
      twoBesideOne(
        "Servers' processor time for a hall's five minutes",
        'ms',
        ({ processorMs }) => processorMs[0],
      ),
      twoBesideOne('Games with no pauses', 'a second', ({ gamesASecond }) => gamesASecond),
    ];
  } finally {
    await postgres.dispose();
  }
}
