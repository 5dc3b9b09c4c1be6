import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { withDatabases } from '@bingo-hall/mock-server/plumbing/stores/open';
import { sql } from 'kysely';
import { ServerProcess } from '../support/server-process';
import { addHalls, orderNumber } from './add-halls';
import { median, type Figure } from './bench';
import { plainHttp } from './plain-http';

const CONNECTIONS = 8;
const ROUNDS = 5;
const ROUND_MS = 2000;

async function startsASecond(client, tokens: string[]): Promise<number> {
  const began = performance.now();
  let starts = 0;
  await Promise.all(
    tokens.map(async (token) => {
      for (; performance.now() - began < ROUND_MS; starts++) {
        // Cards left out at random keep these open games from being redraws of one another.
        const { bettingAmount, cardPaletteNumbers } = orderNumber(Math.floor(Math.random() * 70));
        const cards = cardPaletteNumbers.filter(() => Math.random() < 0.9);
        await client.send(
          token,
          'POST',
          '/game/start',
          { bettingAmount, cardPaletteNumbers: cards },
          randomUUID(),
        );
      }
    }),
  );
  return (starts * 1000) / (performance.now() - began);
}

export async function startRate(): Promise<Figure[]> {
  const server = await new ServerProcess({ BINGO_RATE_LIMIT: '0' }).start();
  const ours = plainHttp(`${server.url}/api`);
  const copy = join(server.dataDir, 'bare.sqlite');
  const tokens = await withDatabases(
    { dataDir: server.dataDir, databaseUrls: {} },
    async ({ 1: db }) => {
      const added = await addHalls(db, CONNECTIONS);
      await ours.send(added[0], 'POST', '/game/start', orderNumber(0), randomUUID());
      await sql`vacuum into ${copy}`.execute(db);
      return added;
    },
  );
  const bareServer = fork(new URL('bare-start-server.ts', import.meta.url), [copy]);
  const bare = plainHttp(`${(await once(bareServer, 'message'))[0]}/api`);

  try {
    // The two take turns, so that a busy moment slows both. The first turn only warms them up.
    const rates = [];
    for (let round = 0; round <= ROUNDS; round++) {
      rates.push([await startsASecond(ours, tokens), await startsASecond(bare, tokens)]);
    }
    const [value, baseline] = [0, 1].map((side) =>
      median(rates.slice(1).map((pair) => pair[side])),
    );
    return [
      {
        name: 'Game starts on SQLite',
        unit: 'a second',
        value,
        floor: Math.round(baseline * 0.6),
        baseline: { name: 'bare route, same rows', value: baseline },
      },
    ];
  } finally {
    for (const client of [ours, bare]) client.close();
    bareServer.kill();
    await server.dispose();
  }
}
