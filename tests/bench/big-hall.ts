import { closeSync, fsyncSync, openSync } from 'node:fs';
import { buildApp } from '@bingo-hall/mock-server/app';
import { databaseFile } from '@bingo-hall/mock-server/plumbing/stores/stores';
import { eventsOf, type Ending } from '@bingo-hall/mock-server/demo/game-events';
import { makeOrder } from '@bingo-hall/mock-server/demo/orders';
import { signIn } from '@bingo-hall/mock-server/demo/demo-server';
import {
  createFirstAccounts,
  makeFirstSecrets,
} from '@bingo-hall/mock-server/features/first-start/first-accounts';
import { addDays, addisDay, addisInstant } from '@bingo-hall/shared/calendar';
import { GAME_KINDS } from '@bingo-hall/shared/games';
import { DatabaseSync, enhance } from '@photostructure/sqlite';
import { openDataFolder } from '../support/data-folders';
import { PASSCODE, PASSWORD, SUPER_PASSWORD } from '../support/server-process';

export const GAMES_A_DAY = 80;
export const BIG_HALL = 'big-hall';

const ENDINGS: Record<number, Ending> = {
  10: 'late',
  20: 'withdrawn',
  30: 'unclaimed',
  79: 'open',
};

/** Fills a data folder with one hall: a day that was really played, repeated up to yesterday. */
export async function makeBigHall(dataDir: string, games: number): Promise<void> {
  const days = games / GAMES_A_DAY;
  await playOneDay(dataDir, addDays(addisDay(new Date()), -days));
  const file = databaseFile(dataDir, '1');
  repeatDay(file, days - 1);
  // Otherwise the first writes that are timed would wait for the copy to reach the disk.
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

async function playOneDay(dataDir: string, day: string): Promise<void> {
  const databases = await openDataFolder(dataDir);
  const clock = { now: addisInstant(day, '08:00') };
  await createFirstAccounts(
    databases[1],
    makeFirstSecrets({ superPassword: SUPER_PASSWORD }),
    clock.now,
  );
  const demoServer = { app: await buildApp({ databases, clock: () => clock.now }), clock };
  const account = { username: BIG_HALL, password: PASSWORD };
  const admin = await signIn(demoServer, '1', { username: 'super', password: SUPER_PASSWORD });
  await admin.call('register', {
    body: { ...account, ownerPasscode: PASSCODE, initialWallet: 1e8 },
  });

  const api = await signIn(demoServer, '1', account);
  const gate = async (feature: string) =>
    (await api.call('gate', { body: { feature, username: BIG_HALL, passcode: PASSCODE } })).token;
  await api.call('updateJackpot', { body: { jackpotEnabled: true, jackpotContributionRate: 0.1 } });
  await api.call('scheduleInBulk', {
    token: await gate('free-games'),
    body: {
      startDate: day,
      endDate: day,
      timeSlots: ['12:00', '18:00'],
      selectedDays: [0, 1, 2, 3, 4, 5, 6],
    },
  });
  await api.call('createBonus', {
    token: await gate('bonuses'),
    body: {
      ...{ name: 'Every fifth', bonusType: 'fixed', bonusValue: 20 },
      ...{ triggerType: 'games-count', triggerValue: 5 },
      ...{ startDateTime: `${day}T00:00`, endDateTime: '2999-01-01T00:00' },
    },
  });

  let order = makeOrder();
  for (let index = 0; index < GAMES_A_DAY; index++) {
    const ending = ENDINGS[index] ?? 'won';
    const isRedraw = ENDINGS[index - 1] === 'unclaimed';
    if (!isRedraw) order = makeOrder(ending === 'won' ? GAME_KINDS[index - 1] : 'regular');
    clock.now = new Date(clock.now.getTime() + 10 * 60_000);
    const game = await api.call('startGame', { body: order });
    if (ending === 'open') continue;
    // As a client of the base API does, it leaves out the calls, which no list reads.
    const events = eventsOf(order, game, clock.now, ending).filter(({ type }) => type !== 'called');
    await api.call('endGame', { params: { gameId: game.gameId }, body: { events } });
  }
  await api.call('closeShift', { body: { cashier: 'Cashier', countedCash: 1000 } });
  await demoServer.app.close();
  await Promise.all(Object.values(databases).map((db) => db.destroy()));
}

const id = (column: string) => `printf('%08x', copy) || substr(${column}, 9)`;
const day = (column: string) => `date(${column}, copy || ' days')`;
const time = (column: string) => `${day(column)} || substr(${column}, 11)`;
const times = (...columns: string[]) =>
  Object.fromEntries(columns.map((name) => [name, time(name)]));
const totals = (column: string, copies: string) =>
  `(select json_group_object(key, value * (${copies})) from json_each(${column}))`;

function repeatDay(file: string, copies: number): void {
  const db = enhance(new DatabaseSync(file));
  db.exec(`pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = off;
    pragma cache_size = -200000;
    create temp table copies as
      with recursive c(copy) as (select 1 union all select copy + 1 from c where copy < ${copies})
      select copy from c;
    create temp table steps as
      select owner_id, purpose, count(*) as step, sum(amount) as change
      from ledger_entries where game_id is not null group by owner_id, purpose`);

  const repeat = (table: string, changes: Record<string, string>, rows = '') => {
    const columns = (db.pragma(`table_info(${table})`) as { name: string }[]).map(
      ({ name }) => name,
    );
    db.exec(`create temp table original as select * from ${table} ${rows};
      insert into ${table} select ${columns.map((name) => changes[name] ?? name).join()}
        from copies cross join original;
      drop table original`);
  };
  repeat('games', {
    ...{ id: id('id'), number: `number + copy * ${GAMES_A_DAY}`, day: day('day') },
    ...times('created_at', 'ended_at'),
  });
  repeat('game_records', { game_id: id('game_id') });
  repeat('free_games', {
    id: id('id'),
    game_id: id('game_id'),
    ...times('scheduled_at', 'used_at'),
  });
  repeat('daily_totals', { day: day('day') });
  repeat('bonus_days', { day: day('day') });
  repeat('wallet_days', { day: day('day') }, "where reason = 'commission'");
  repeat(
    'ledger_entries',
    {
      ...{ transfer_id: id('transfer_id'), game_id: id('game_id'), ...times('created_at') },
      position: 'position + copy * step',
      balance_after: 'balance_after + copy * change',
    },
    'join steps using (owner_id, purpose) where game_id is not null',
  );
  repeat('shift_closes', {
    ...{ id: id('id'), number: 'number + copy', ...times('closed_at') },
    since: "date(closed_at, (copy - 1) || ' days') || substr(closed_at, 11)",
    totals_before: totals('totals_after', 'copy'),
    totals_after: totals('totals_after', 'copy + 1'),
  });
  db.exec(`update halls set games_started = games_started * ${copies + 1};
    update ledger_accounts
      set balance = balance + change * ${copies}, entries = entries + step * ${copies}
      from steps
      where (steps.owner_id, steps.purpose) = (ledger_accounts.owner_id, ledger_accounts.purpose)`);
  db.close();
}
