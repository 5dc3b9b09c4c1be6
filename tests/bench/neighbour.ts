import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { withDatabases } from '@bingo-hall/mock-server/plumbing/stores/open';
import { newDatabaseSettings, startPostgres } from '../support/postgres';
import { ServerProcess } from '../support/server-process';
import { addHalls, orderNumber } from './add-halls';
import { p99, type Figure } from './bench';
import { makeBigHall } from './big-hall';
import { plainHttp } from './plain-http';

const NOISY_HALLS_GAMES = 40_000;
const STARTS = 1500;
const START_EVERY_MS = 20;
/** Long enough for the noisy hall to spend its burst, and its free second of heavy work. */
const WARM_UP_STARTS = 400;
const LOADS = { heavy: 'the heaviest requests', many: 'requests on 150 connections' };

/** Starts leave on the clock, whether or not the last was answered, so that no stall is missed. */
async function timeStarts(client, tokens: string[], count: number): Promise<number[]> {
  const began = performance.now();
  const times = [];
  for (let index = 0; index < count; index++) {
    await sleep(Math.max(0, began + index * START_EVERY_MS - performance.now()));
    const sent = performance.now();
    times.push(
      client
        .send(
          tokens[index % tokens.length],
          'POST',
          '/game/start',
          orderNumber(index),
          randomUUID(),
        )
        .then(() => performance.now() - sent),
    );
  }
  return Promise.all(times);
}

async function measure(store: string, settings: Record<string, string>): Promise<Figure[]> {
  const server = new ServerProcess(settings);
  await makeBigHall(server.dataDir, NOISY_HALLS_GAMES);
  if (settings.BINGO_DATABASE_URL) await server.run('copy');
  await server.start();
  const client = plainHttp(`${server.url}/api`);
  try {
    const databaseUrls = { 1: settings.BINGO_DATABASE_URL, 2: settings.BINGO_DATABASE_URL_2 };
    const tokens = await withDatabases({ dataDir: server.dataDir, databaseUrls }, ({ 1: db }) =>
      addHalls(db, 100),
    );
    await timeStarts(client, tokens, WARM_UP_STARTS);
    const quiet = await timeStarts(client, tokens, STARTS);

    const figures: Figure[] = [];
    for (const [load, what] of Object.entries(LOADS)) {
      const noisy = fork(new URL('noisy-hall.ts', import.meta.url), [`${server.url}/api`, load]);
      try {
        await Promise.all([once(noisy, 'message'), timeStarts(client, tokens, 50)]);
        const first = await timeStarts(client, tokens, WARM_UP_STARTS);
        const times = await timeStarts(client, tokens, STARTS);
        // It answers only if it has kept sending all the while.
        noisy.send('count');
        await once(noisy, 'message');
        figures.push(
          {
            name: `p99 of a start on ${store}, beside a hall that sends ${what}`,
            ...{ unit: 'ms', value: p99(times), limit: 3 * p99(quiet) },
            baseline: { name: 'quiet server', value: p99(quiet) },
          },
          {
            name: 'Slowest start in the first 8 s of that',
            ...{ unit: 'ms', value: Math.max(...first) },
            baseline: { name: 'quiet server', value: Math.max(...quiet) },
          },
        );
      } finally {
        noisy.kill();
      }
      await server.kill();
      await server.start();
      await timeStarts(client, tokens, WARM_UP_STARTS);
    }
    return figures;
  } finally {
    client.close();
    await server.dispose();
  }
}

export const sqliteNeighbour = () => measure('SQLite', {});

export async function postgresNeighbour(): Promise<Figure[]> {
  const postgres = await startPostgres({ isDurable: true });
  return measure('PostgreSQL', await newDatabaseSettings(postgres.url)).finally(postgres.dispose);
}
