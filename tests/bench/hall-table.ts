import { closeSync, fsyncSync, openSync } from 'node:fs';
import { buildApp } from '@bingo-hall/mock-server/app';
import { makeOrder } from '@bingo-hall/mock-server/demo/orders';
import { signIn } from '@bingo-hall/mock-server/demo/demo-server';
import { withDatabases } from '@bingo-hall/mock-server/plumbing/stores/open';
import { databaseFile } from '@bingo-hall/mock-server/plumbing/stores/stores';
import { addDays, addisDay, addisInstant } from '@bingo-hall/shared/calendar';
import { HALL_SORT_FIELDS } from '@bingo-hall/shared/network';
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import { PASSWORD, ServerProcess, SUPER_PASSWORD } from '../support/server-process';
import { median, timed, type Figure } from './bench';

// Few games a day over many days is the hard case, since the table reads each day's totals.
const DAYS = 200;
const GAMES_A_DAY = 5;
const RUNS = 9;

async function playOneHall(dataDir: string): Promise<void> {
  await withDatabases({ dataDir, databaseUrls: {} }, async (databases) => {
    const clock = { now: new Date() };
    const demoServer = { app: await buildApp({ databases, clock: () => clock.now }), clock };
    const account = { username: 'original', password: PASSWORD };
    const admin = await signIn(demoServer, '1', { username: 'super', password: SUPER_PASSWORD });
    await admin.call('register', { body: { ...account, initialWallet: 1e6 } });
    const today = addisDay(clock.now);
    for (let day = 1 - DAYS; day <= 0; day++) {
      clock.now = addisInstant(addDays(today, day));
      const hall = await signIn(demoServer, '1', account);
      for (let game = 0; game < GAMES_A_DAY; game++) {
        const { gameId } = await hall.call('startGame', { body: makeOrder() });
        await hall.call('endGame', { params: { gameId } });
      }
    }
    await demoServer.app.close();
  });
}

function copyHall(file: string, copies: number): void {
  const db = enhance(new DatabaseSync(file));
  db.exec(`pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = off; pragma cache_size = -500000;
    create temp table copies as
      with recursive c(copy) as (select 1 union all select copy + 1 from c where copy < ${copies}) select copy from c`);
  const original = db.prepare("select id from accounts where username = 'original'").pluck().get();
  const renamed = (column: string) => `printf('%08x', copy) || substr(${column}, 9)`;
  const name = "'hall-' || copy";

  for (const [table, owner, changes] of [
    ['accounts', 'id', { username: name, username_key: name }],
    ['halls', 'account_id', {}],
    ['ledger_accounts', 'owner_id', { balance: 'balance + copy * 7919 % 1000' }],
    ['daily_totals', 'hall_id', {}],
    ['games', 'hall_id', { id: renamed('id') }],
  ] as const) {
    const columns = (db.pragma(`table_info(${table})`) as { name: string }[]).map((column) =>
      column.name === owner ? renamed(owner) : (changes[column.name] ?? column.name),
    );
    db.exec(`create temp table original as select * from ${table} where ${owner} = '${original}';
      insert into ${table} select ${columns.join()} from copies cross join original; drop table original`);
  }
  db.close();
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function openNetwork(server: ServerProcess, halls: number) {
  await (await server.start()).stop();
  await playOneHall(server.dataDir);
  copyHall(databaseFile(server.dataDir, '1'), halls - 1);
  const { api } = await (await server.start()).signIn('super', SUPER_PASSWORD);
  const games = (await api.call('networkProfits', { query: {} })).reduce(
    (sum, day) => sum + day.games,
    0,
  );
  if (games !== halls * DAYS * GAMES_A_DAY) throw new Error(`The copied halls have ${games} games`);

  // The screen asks for both: a page of halls, and the totals above it.
  const filter = '{"role":"operator","group":"current"}';
  return (field: string) =>
    Promise.all([
      api.call('halls', { query: { filter, sort: `["${field}","DESC"]`, range: '[0,24]' } }),
      api.call('networkSummary', { query: { filter: '{"role":"operator"}' } }),
    ]);
}

export async function hallTable(): Promise<Figure[]> {
  const servers = [new ServerProcess(), new ServerProcess()];
  try {
    const sides = [await openNetwork(servers[0], 100), await openNetwork(servers[1], 1000)];
    const results = [];
    for (const field of HALL_SORT_FIELDS) {
      const times = [[], []];
      for (let run = 0; run < RUNS; run++) {
        for (const [side, ask] of sides.entries()) times[side].push(await timed(() => ask(field)));
      }
      results.push({ field, small: median(times[0]), large: median(times[1]) });
    }
    const figure = (which: string, { field, small, large }): Figure => ({
      name: `Hall table, 1,000 halls and a million games, ${which} (${field})`,
      ...{ unit: 'ms', value: large, limit: Math.min(200, Math.round(3 * small)) },
      baseline: { name: '100 halls', value: small },
    });
    const [steepest] = results.toSorted((a, b) => b.large / b.small - a.large / a.small);
    return [figure('usual order', results[0]), figure('order most slowed', steepest)];
  } finally {
    await Promise.all(servers.map((server) => server.dispose()));
  }
}
